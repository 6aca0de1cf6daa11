#include "formats/import/board_import.h"
#include "formats/import/spreadsheet_cells.h"
#include "formats/text/text_reader.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

// From rows of fields to a board: headings, short rows, and the labels that are not faces.
namespace linkleap {
namespace {

using namespace syntax;

/// A spreadsheet's name for a column as its number, in any case: A is 1, and AA is 27.
std::optional<std::int64_t> columnNumber(std::string_view letters) {
    std::int64_t number = 0;
    for (const char letter : letters) {
        const int place = (letter | ' ') - 'a';
        if (place < 0 || place >= 26 || letters.size() > 2) {
            return std::nullopt;
        }
        number = 26 * number + place + 1;
    }
    return letters.empty() ? std::nullopt : std::optional(number);
}

/// Whether the headings count up by one. Letters, and a heading that is alone, must start at the beginning.
bool countsUp(const Labels& headings, bool areLetters) {
    const auto numberOf = areLetters ? columnNumber : parseInteger;
    const std::int64_t first = headings.empty() ? -1 : numberOf(headings.front()).value_or(-1);
    if (first < 0 || first > (areLetters || headings.size() == 1 ? 1 : 1'000'000)) {
        return false;
    }
    std::int64_t next = first;
    return std::ranges::all_of(headings, [&](const std::string& text) { return numberOf(text) == next++; });
}

bool looksHeaded(const Table& table) {
    const std::vector<Field>& top = table.front().fields;
    Labels columns;
    std::ranges::transform(std::span(top).subspan(1), std::back_inserter(columns), &Field::text);
    Labels rows;
    for (const Row& row : std::span(table).subspan(1)) {
        rows.push_back(row.fields.front().text);
    }
    return top.front().text.empty() && columns.size() * rows.size() > 1 && countsUp(rows, false) &&
           (countsUp(columns, false) || countsUp(columns, true));
}

/// As people and programs write one: 7, -1, 2.0, NumPy's 2.000e+00, or with full-width digits.
std::optional<double> numberIn(const std::string& label) {
    static const QRegularExpression number(uR"(\A[-+−－]?[0-9０-９]+(\.[0-9]*)?([eE][-+][0-9]{2})?\z)"_s);
    const QString text = toQString(label);
    if (!number.match(text).hasMatch()) {
        return std::nullopt;
    }
    return text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toDouble();
}

/// 2.0 is 2, but 007 stays as it is.
std::string plainlyWritten(const std::string& label) {
    const bool isPlain = label.find_first_not_of("+-0123456789") == std::string::npos;
    const auto number = isPlain ? std::nullopt : numberIn(label);
    const bool isWhole = number && std::abs(*number) < 1e15 && std::trunc(*number) == *number;
    return isWhole ? std::to_string(static_cast<std::int64_t>(*number)) : label;
}

class TableImporter {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    TableImporter(Table table, const ImportOptions& options, BoardFile& file)
        : table_(std::move(table)), options_(options), file_(file), meanings_(namedMeanings(options)) {}

    void read() {
        requireRows(table_);
        takeOffGuards();
        dropHeadings();
        countLabels();
        const bool isNumeric = !options_.isLiteral && holdsOnlyNumbers();
        if (isNumeric) {
            writeNumbersPlainly();
        }
        const bool isZeroEmpty = settleMeanings(isNumeric);
        if (!isNumeric && !options_.isLiteral && !options_.empty) {
            noteZeroAmongStrays();
        }
        if (isNumeric && (separator() == Separator::Comma || separator() == Separator::WideComma)) {
            dropLastCommas(isZeroEmpty);
        }
        if (isSpreadsheet(separator())) {
            fillShortRows();
        }
        file_.board = boardOf(table_, meanings_);
        listCommonLabels();
    }

private:
    Separator separator() const { return file_.reading.separator.value_or(Separator::Space); }
    void guessed(Guess::Topic topic, const QString& text) { file_.guesses.push_back({topic, text}); }

    std::size_t widestRow() const {
        return std::ranges::max(table_, {}, [](const Row& row) { return row.fields.size(); }).fields.size();
    }

    /// Cells that were copied to a spreadsheet may come back in its file, with a word joiner before each
    /// label that it would have changed.
    void takeOffGuards() {
        for (Row& row : table_) {
            for (Field& field : row.fields) {
                const auto cell =
                    field.text.starts_with("\u2060") ? readCells(toQString(field.text)) : std::nullopt;
                if (cell && cell->width() == 1 && cell->labels().size() == 1) {
                    field = {cell->label(0), true};
                }
            }
        }
    }

    void dropHeadings() {
        // Between spaces, an empty corner is no field at all.
        std::vector<Field>& top = table_.front().fields;
        const bool lacksCorner = file_.reading.separator == Separator::Space && table_.size() > 1 &&
                                 top.size() + 1 == table_[1].fields.size();
        if (lacksCorner) {
            top.insert(top.begin(), Field());
        }
        const bool isHeaded = options_.hasHeadings.value_or(!options_.isLiteral && looksHeaded(table_));
        file_.reading.hasHeadings = isHeaded;
        if (!isHeaded) {
            top.erase(top.begin(), top.begin() + (lacksCorner ? 1 : 0));
            return;
        }
        table_.erase(table_.begin());
        requireRows(table_);
        for (Row& row : table_) {
            row.fields.erase(row.fields.begin());
            if (row.fields.empty()) {
                throw InputError(row.line, tr("the row has a heading and no cells"));
            }
        }
        hadHeadings_ = true;
        if (!options_.hasHeadings) {
            guessed(Guess::Topic::Headings,
                    tr("The first row and the first column were left out as headings."));
        }
    }

    void countLabels() {
        counts_.clear();
        for (const Row& row : table_) {
            for (const Field& field : row.fields) {
                hasQuotedFace_ = hasQuotedFace_ || field.isLiteral;
                if (!field.text.empty() && !field.isLiteral) {
                    ++counts_[field.text];
                }
            }
        }
    }

    /// Labels that the user has named do not count against it.
    bool holdsOnlyNumbers() const {
        return !hasQuotedFace_ && std::ranges::all_of(counts_, [&](const auto& entry) {
            return numberIn(entry.first) || meanings_.contains(entry.first);
        });
    }

    void writeNumbersPlainly() {
        std::optional<std::pair<std::string, std::string>> example;
        for (Row& row : table_) {
            for (Field& field : row.fields) {
                if (std::string whole = plainlyWritten(field.text); whole != field.text) {
                    example = example.value_or(std::pair(field.text, whole));
                    field.text = std::move(whole);
                }
            }
        }
        if (example) {
            guessed(Guess::Topic::Meanings, tr("Whole numbers were read by their value: %1 is %2.")
                                                .arg(excerpt(example->first), excerpt(example->second)));
            countLabels();
        }
    }

    template <class Test>
    Labels numbersThat(Test test) const {
        Labels found;
        for (const auto& [label, count] : counts_) {
            if (const auto number = numberIn(label); number && test(*number)) {
                found.push_back(label);
            }
        }
        return found;
    }

    /// Faces come in pairs and in like numbers, so a 0 that does neither is the gap between them.
    bool zeroLooksEmpty(const Labels& zeros) const {
        int zeroCount = 0;
        for (const std::string& zero : zeros) {
            zeroCount += counts_.at(zero);
        }
        return zeroCount % 2 == 1 ||
               std::ranges::all_of(numbersThat([](double number) { return number > 0; }),
                                   [&](const std::string& label) { return counts_.at(label) < zeroCount; });
    }

    /// One "n/a" or "(1)" among numbers makes every 0 a face, which must not pass in silence. A grid with
    /// dots or dashes has its own mark for a gap.
    void noteZeroAmongStrays() {
        if (!counts_.contains("0") || counts_.contains(".") || !file_.reading.empty->empty() ||
            meanings_.contains("0") || !zeroLooksEmpty({"0"})) {
            return;
        }
        int numbersOverOthers = 0;
        std::string stray;
        for (const auto& [label, count] : counts_) {
            const bool isNumber = numberIn(label).has_value();
            numbersOverOthers += isNumber ? count : -count;
            stray = isNumber ? stray : label;
        }
        if (numbersOverOthers > 0 && !stray.empty()) {
            guessed(Guess::Topic::Meanings,
                    tr("0 was read as a face, since %1 is not a number.").arg(excerpt(stray)));
        }
    }

    /// What the user named comes first, and the rest is guessed round it. True if 0 is empty among numbers.
    bool settleMeanings(bool isNumeric) {
        for (const auto& [label, meaning] : isNumeric ? meanings_ : Meanings()) {
            meanings_.emplace(plainlyWritten(label), meaning);
        }
        Labels empty;
        Labels walls;
        Labels undealt;
        bool isZeroEmpty = false;
        if (isNumeric) {
            const Labels zeros = numbersThat([](double number) { return number == 0; });
            const Labels negatives = numbersThat([](double number) { return number < 0; });
            const bool isShape = numbersThat([](double number) { return number > 0 && number != 1; }).empty();
            if (!zeros.empty()) {
                const auto named = meanings_.find(zeros.front());
                isZeroEmpty = named != meanings_.end()
                                  ? named->second.cell.isEmpty()
                                  : !options_.empty && (isShape || zeroLooksEmpty(zeros));
            }
            empty = isZeroEmpty ? zeros : negatives;
            walls = isZeroEmpty ? negatives : Labels();
            undealt =
                isZeroEmpty && isShape ? numbersThat([](double number) { return number == 1; }) : Labels();
        } else if (!options_.isLiteral) {
            std::ranges::copy_if(Labels{"-", "_"}, std::back_inserter(empty),
                                 [&](const std::string& dash) { return counts_.contains(dash); });
        }
        file_.reading.empty = settle(options_.empty, empty, Cell(), tr("Read as empty: %1."));
        file_.reading.walls = settle(options_.walls, walls, Cell::wall(), tr("Read as walls: %1."));
        file_.reading.undealt = settle(options_.undealt, undealt, Cell::undealt(),
                                       tr("The grid was read as a shape, with %1 for a tile to be dealt."));
        return isZeroEmpty;
    }

    Labels settle(const std::optional<Labels>& named, Labels guess, Cell cell, const QString& note) {
        if (named) {
            return *named;
        }
        std::erase_if(guess, [&](const std::string& label) { return meanings_.contains(label); });
        constexpr qsizetype mostShown = 5;
        QStringList shown;
        for (const std::string& label : guess) {
            meanings_[label] = {cell};
            if (shown.size() <= mostShown) {
                shown.append(shown.size() < mostShown ? excerpt(label) : u"…"_s);
            }
        }
        if (!shown.isEmpty()) {
            guessed(Guess::Topic::Meanings, note.arg(shown.join(u", "_s)));
        }
        return guess;
    }

    /// Source code ends each row with a comma, or each but the last. A spreadsheet ends each so too if its
    /// last column is empty, but then it has no need of 0 for an empty cell.
    void dropLastCommas(bool isZeroEmpty) {
        const std::size_t width = widestRow();
        const auto endsInComma = [&](const Row& row) {
            return row.fields.size() == width && row.fields.back().text.empty();
        };
        const bool lastFits =
            (isZeroEmpty && endsInComma(table_.back())) || table_.back().fields.size() + 1 == width;
        if (width > 1 && lastFits && std::all_of(table_.begin(), table_.end() - 1, endsInComma)) {
            for (Row& row : table_) {
                row.fields.resize(width - 1);
            }
            guessed(Guess::Topic::Meanings, tr("The comma that ends each row adds no column."));
        }
    }

    /// A row with no separator at all is more likely a stray line, so it is left to be refused.
    void fillShortRows() {
        const std::size_t width = widestRow();
        std::int64_t firstLine = 0;
        for (Row& row : table_) {
            if (row.fields.size() < width && (row.fields.size() > 1 || hadHeadings_)) {
                row.fields.resize(width);
                firstLine = firstLine == 0 ? row.line : firstLine;
            }
        }
        if (firstLine > 0) {
            guessed(Guess::Topic::ShortRows,
                    tr("Short rows were filled out with empty cells, first on line %1.").arg(firstLine));
        }
    }

    void listCommonLabels() {
        constexpr std::size_t mostListed = 40;
        Labels& labels = file_.commonLabels;
        for (const auto& [label, count] : counts_) {
            labels.push_back(label);
        }
        std::ranges::stable_sort(labels, std::greater(),
                                 [&](const std::string& label) { return counts_.at(label); });
        labels.resize(std::min(labels.size(), mostListed));
    }

    Table table_;
    const ImportOptions& options_;
    BoardFile& file_;
    Meanings meanings_;
    /// Of the fields that are neither empty nor quoted as faces.
    std::map<std::string, int> counts_;
    bool hasQuotedFace_ = false;
    bool hadHeadings_ = false;
};

} // namespace

void importTable(Table table, const ImportOptions& options, BoardFile& file) {
    TableImporter(std::move(table), options, file).read();
}

} // namespace linkleap
