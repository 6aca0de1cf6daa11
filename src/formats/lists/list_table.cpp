#include "formats/lists/list_table.h"

#include "formats/lists/list_dialects.h"
#include "formats/lists/list_headings.h"
#include "formats/own/board_file.h"
#include "formats/text/wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

using ListRows = std::span<const ListTable::Row>;

bool isLone(const ListTable::Row& row) {
    return filledCount(row.fields) == 1;
}

/// Whether the column counts up from row to row. It may start again from 1, as it does for each unit, and
/// skip now and then, where a row was taken out.
bool isRunningNumber(ListRows rows, int column) {
    static const QRegularExpression numbering(uR"(\A(\d{1,6})[.)]?\z)"_s);
    std::optional<int> last;
    std::size_t skips = 0;
    for (const ListTable::Row& row : rows) {
        const QRegularExpressionMatch found = numbering.match(syntax::toQString(row.at(column)));
        const int number = found.captured(1).toInt();
        if (found.hasMatch() ? last && (number <= *last || number > *last + 3) && number != 1
                             : !isLone(row)) {
            return false;
        }
        skips += last && number > *last + 1 ? 1 : 0;
        last = found.hasMatch() ? number : last;
    }
    return last && 4 * skips <= rows.size() && (*last > 1 || rows.size() == 1);
}

/// Whether the first row has a usual heading, or capitals that the next has not.
bool standsOut(ListRows rows) {
    const auto isCapital = [](const std::string& label) {
        return label.empty() || syntax::toQString(label).front().isUpper();
    };
    return rows.size() > 1 && (std::ranges::any_of(rows[0].fields,
                                                   [](const std::string& label) {
                                                       return roleOf(label) != ColumnRole::Unknown;
                                                   }) ||
                               (std::ranges::all_of(rows[0].fields, isCapital) &&
                                !std::ranges::all_of(rows[1].fields, isCapital)));
}

class ListReader {
public:
    ListReader(const Identified& input, const ListOptions& options)
        : options_(options), lines_(filledLinesOf(input.text.view())),
          dialect_(input.format == Format::Workbook ? ListDialect{ListCut::named("\t")}
                                                    : ListDialect::takeFrom(lines_)) {
        if (!options.separator.empty() && input.format != Format::Workbook) {
            dialect_.cut = ListCut::named(options.separator);
        }
        if (const auto guess = guessOfSheet(input, options.sheet)) {
            table_.guesses.push_back(*guess);
        }
        if (input.format != Format::Workbook && !dialect_.isAnki && !dialect_.isMarkdown) {
            dropBullets(lines_, options.separator);
        }
    }

    ListTable read() && {
        cut_ = dialect_.cut ? *dialect_.cut : cutOf(lines_);
        table_.hasSureColumns = cut_.mark == "\t" || dialect_.isAnki || dialect_.isMarkdown;
        takeTitle();
        for (const ListLine& line : lines_) {
            if (Labels fields = labelsOf(line); filledCount(fields) > 0) {
                table_.rows.push_back({line.number, std::move(fields)});
            }
        }
        takeHeader();
        if (table_.rows.empty()) {
            throw InputError(0, FileText::tr("the list has no pairs"));
        }
        if (table_.rows.size() > mostListedPairs) {
            throw InputError(table_.rows[mostListedPairs].line,
                             FileText::tr("a list has at most %1 pairs").arg(mostListedPairs));
        }
        partNumbersFromWords();
        findUsefulColumns();
        noteCut();
        return std::move(table_);
    }

private:
    void guessed(Guess::Topic topic, const QString& text) { table_.guesses.push_back({topic, text}); }

    /// As "oak - дуб,дерево" is among rows like "elm,вяз" or "elm-вяз", whose cut would miss its dash.
    bool isStrayDashedRow(const ListLine& line) const {
        static const QRegularExpression dashed(
            uR"(\A\p{Latin}[\p{Latin}' ]* [-–—] [^\P{L}\p{Latin}][^\p{Latin}",;，；]*+([,;，；]\P{Latin}++)?\z)"_s);
        if (dialect_.cut || cut_.mark == "\t" || line.text.size() > longestLabel) {
            return false;
        }
        const QRegularExpressionMatch found = dashed.match(syntax::toQString(line.text));
        const QString rest = found.captured(1);
        return found.hasMatch() && !startsLikeTitle(line.text) &&
               (cut_.kind == ListCut::Kind::Joined ||
                (cut_.kind == ListCut::Kind::Columns && rest.startsWith(syntax::toQString(cut_.mark)) &&
                 rest.back().isLetter()));
    }

    Labels labelsOf(const ListLine& line) const {
        constexpr int mostColumns = 50;
        Labels fields = (isStrayDashedRow(line) ? ListCut::named(" - ") : cut_).fieldsOf(line);
        if (fields.size() > mostColumns) {
            throw InputError(line.number, FileText::tr("a list has at most %1 columns").arg(mostColumns));
        }
        for (int column = 0; column < std::ssize(fields); ++column) {
            fields[column] = dialect_.unusedColumns.contains(column) ? "" : dialect_.labelOf(fields[column]);
        }
        return fields;
    }

    bool firstLineIsTitle() const {
        const int fields = filledCount(labelsOf(lines_[0]));
        const auto body = std::span(lines_).subspan(1, std::min<std::size_t>(lines_.size() - 1, 10));
        const bool hasPairs = std::ranges::any_of(
            body, [this](const ListLine& line) { return filledCount(labelsOf(line)) > 1; });
        const bool standsApart = body.size() > 1 && body[0].followsBlank && !body[1].followsBlank &&
                                 (fields < 2 || !syntax::toQString(lines_[0].text).front().isLower());
        const auto isSpaced = [this](const ListLine& line) {
            return line.text.find(cut_.mark + ' ') != std::string::npos;
        };
        const bool isProse = cut_.kind != ListCut::Kind::Columns || !hasPairs ||
                             (isSpaced(lines_[0]) && std::ranges::none_of(body, isSpaced));
        if (hasPairs && fields == 1) {
            return true;
        }
        return isProse && !looksLikeHeader(labelsOf(lines_[0])) &&
               (standsApart || (startsLikeTitle(lines_[0].text) && !startsLikeTitle(body[0].text)) ||
                (cut_.kind == ListCut::Kind::Words && fields > 2 && filledCount(labelsOf(body[0])) == 2));
    }

    void takeTitle() {
        if (lines_.size() < 2 ||
            !(options_.hasTitle ? *options_.hasTitle : !dialect_.isAnki && firstLineIsTitle())) {
            return;
        }
        Labels words = cut_.kind == ListCut::Kind::Columns ? labelsOf(lines_.front()) : Labels();
        std::erase(words, "");
        table_.title = tidyLabel(syntax::toQString(words.size() == 1 ? words.front() : lines_.front().text));
        lines_.erase(lines_.begin());
        if (!options_.hasTitle) {
            guessed(Guess::Topic::Title,
                    FileText::tr("The first row, %1, was taken as the name.").arg(excerpt(table_.title)));
        }
    }

    // Lone rows between the title and a header, such as a line for the pupil's name, go with the header.
    void takeHeader() {
        if (dialect_.header) {
            table_.headings = labelsOf(*dialect_.header);
            if (options_.hasHeader == false && dialect_.isMarkdown) {
                table_.rows.insert(table_.rows.begin(),
                                   {dialect_.header->number, std::exchange(table_.headings, {})});
            }
            return;
        }
        std::vector<ListTable::Row>& rows = table_.rows;
        if (rows.empty()) {
            return;
        }
        auto first = std::ranges::find_if_not(rows, isLone);
        first = first == rows.end() || first - rows.begin() > 3 ? rows.begin() : first;
        const ListRows below(first + 1, rows.end());
        const bool looksHeaded = looksLikeHeader(first->fields) ||
                                 (!dialect_.isAnki && first->fields.size() > 2 && !below.empty() &&
                                  (below.size() > 1 || roleOf(first->at(0)) == ColumnRole::Other) &&
                                  isRunningNumber(below, 0) && !isRunningNumber({first, rows.end()}, 0));
        // Above two columns, a lone first row may itself be what the user calls the header.
        const bool isTitleMeant = !table_.title.empty() && !options_.hasTitle && !looksHeaded &&
                                  filledCount(first->fields) < 3 && !standsOut(rows);
        if (!options_.hasHeader.value_or(looksHeaded) || isTitleMeant) {
            return;
        }
        first = looksHeaded ? first : rows.begin();
        table_.headings = first->fields;
        rows.erase(rows.begin(), first + 1);
        std::erase_if(rows, [this](const ListTable::Row& row) {
            return row.fields == table_.headings;
        }); // on each page
        if (!options_.hasHeader) {
            guessed(Guess::Topic::Header, FileText::tr("The first row was left out as a header."));
        }
    }

    /// Typed rows such as "1 oak - дуб" get a column for their running number. It stays with the word in a
    /// spreadsheet's cell, under a named separator, if it is quoted, or if it counts: then the words repeat,
    /// or most rows have other numbers, or the second row means two.
    void partNumbersFromWords() {
        static const QRegularExpression numbered(uR"(\A(\d{1,5})\h+(\S.*))"_s);
        static const QRegularExpression figures(uR"(\A\PL|\d)"_s);
        static const QRegularExpression two(
            uR"([二两兩]|\b(two|second|deux|dos|zwei|due|dois|duas|дв[ае])\b)"_s,
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        if (table_.hasSureColumns || dialect_.cut || cut_.mark == "," || cut_.mark == ";" ||
            std::ranges::any_of(lines_, [](const ListLine& line) { return line.text.starts_with('"'); })) {
            return;
        }
        std::vector<ListTable::Row> rows = table_.rows;
        std::set<std::string> plainWords;
        for (ListTable::Row& row : rows) {
            const QRegularExpressionMatch found = numbered.match(syntax::toQString(row.at(0)));
            if (isLone(row)) {
                row.fields.insert(row.fields.begin(), "");
                continue;
            }
            const QString meaning = syntax::toQString(row.at(1));
            if (!found.hasMatch() || (found.captured(1) == u"2" && meaning.contains(two))) {
                return;
            }
            row.fields.front() = found.captured(2).toStdString();
            if (!(found.captured(2) + meaning).contains(figures)) {
                plainWords.insert(row.fields.front());
            }
            row.fields.insert(row.fields.begin(), found.captured(1).toStdString());
        }
        if (plainWords.size() > 1 && 2 * plainWords.size() > rows.size() && isRunningNumber(rows, 0)) {
            table_.rows = std::move(rows);
            table_.headings.insert(table_.headings.begin(), table_.headings.size() == 2 ? 1 : 0, "");
        }
    }

    void findUsefulColumns() {
        std::vector<int>& useful = table_.usefulColumns;
        const bool isOneColumn = std::ranges::all_of(table_.rows, isLone);
        for (int column = 0, width = table_.width(); column < width; ++column) {
            if (std::ranges::any_of(table_.rows, [&](const ListTable::Row& row) {
                    return !row.at(column).empty() && (isOneColumn || !isLone(row));
                })) {
                useful.push_back(column);
            }
        }
        // Words that were lined up by pressing Tab more or less often.
        if (useful.size() > (isOneColumn ? 1 : 2) && filledCount(table_.headings) < 3 &&
            std::ranges::all_of(table_.rows,
                                [](const ListTable::Row& row) { return filledCount(row.fields) <= 2; })) {
            for (ListTable::Row& row : table_.rows) {
                std::erase(row.fields, "");
            }
            std::erase(table_.headings, "");
            useful = isOneColumn ? std::vector{0} : std::vector{0, 1};
        }
        const auto number =
            std::ranges::find_if(useful, [this](int column) { return isRunningNumber(table_.rows, column); });
        if (useful.size() > 2 && number != useful.end()) {
            guessed(Guess::Topic::Columns,
                    FileText::tr("Column %1 was left out as a running number.").arg(*number + 1));
            useful.erase(number);
        }
    }

    void noteCut() {
        if (table_.usefulColumns.size() == 1) {
            guessed(Guess::Topic::Separator,
                    FileText::tr("The list has one column, so each word matches itself."));
        } else if (!dialect_.cut &&
                   (cut_.kind == ListCut::Kind::Script || cut_.kind == ListCut::Kind::Joined)) {
            guessed(Guess::Topic::Separator, FileText::tr("Each row was split where another script begins."));
        } else if (!dialect_.cut && cut_.mark != "\t" && cut_.mark != "," && cut_.mark != ";") {
            guessed(
                Guess::Topic::Separator,
                FileText::tr("Each row was split at %1.").arg(excerpt(cut_.mark.empty() ? " " : cut_.mark)));
        }
    }

    const ListOptions& options_;
    std::vector<ListLine> lines_;
    ListDialect dialect_;
    ListCut cut_;
    ListTable table_;
};

} // namespace

int ListTable::width() const {
    const auto widest = std::ranges::max_element(rows, {}, [](const Row& row) { return row.fields.size(); });
    return static_cast<int>(std::max(headings.size(), widest->fields.size()));
}

// A column of parts of speech or of units repeats itself, and one of pronunciations is in brackets or
// slashes.
ColumnPair ListTable::likeliestColumns() const {
    const auto meritOf = [this](int column) {
        std::set<std::string> words;
        for (const Row& row : rows) {
            if (const std::string word = row.at(column);
                !word.empty() && !word.starts_with('/') && !word.starts_with('[')) {
                words.insert(word);
            }
        }
        const ColumnRole role = roleOf(Row{0, headings}.at(column));
        return (role == ColumnRole::Unknown ? 2
                : role == ColumnRole::Other ? 0
                                            : 4) +
               (3 * words.size() > 2 * rows.size() ? 1 : 0);
    };
    std::vector<std::pair<int, int>> ranked;
    std::ranges::transform(usefulColumns, std::back_inserter(ranked),
                           [&](int column) { return std::pair(-meritOf(column), column); });
    std::ranges::sort(ranked);
    const int first = ranked.front().second;
    const int second = ranked[ranked.size() > 1 ? 1 : 0].second;
    return {std::min(first, second), std::max(first, second)};
}

std::vector<ListedPair> ListTable::pairsAt(ColumnPair columns) const {
    std::vector<ListedPair> pairs;
    pairs.reserve(rows.size());
    for (const Row& row : rows) {
        pairs.push_back({row.at(columns[0]), row.at(columns[1])});
    }
    std::erase(pairs, ListedPair());
    return pairs;
}

QString ListTable::describeColumn(int column) const {
    if (const std::string heading = Row{0, headings}.at(column); !heading.empty()) {
        return syntax::toQString(heading);
    }
    QStringList words;
    for (auto row = rows.begin(); row != rows.end() && words.size() < 2; ++row) {
        words += syntax::toQString(row->at(column));
        words.removeAll(QString());
    }
    return words.join(u", ") + u'…';
}

ListTable readListTable(const Identified& input, const ListOptions& options) {
    if (input.format < Format::Layout) {
        throw InputError(0, FileText::tr("this is not a list of pairs: save two columns as CSV or text"));
    }
    return ListReader(input, options).read();
}

} // namespace linkleap
