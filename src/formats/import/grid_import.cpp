#include "formats/import/board_import.h"
#include "formats/own/board_settings.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

// A grid as people type it or spreadsheets save it, under optional settings and a title.
namespace linkleap {
namespace {

using namespace syntax;

bool isBlank(const Line& line) {
    return trimmed(line.text).empty();
}

/// One that no spreadsheet writes unasked, and that may as well be part of a label.
bool isUnusual(Separator separator) {
    return separator > Separator::Comma && separator < Separator::Space;
}

std::optional<std::vector<Field>> trySplit(const Line& row, Separator separator) {
    try {
        return splitRow(row, separator);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The text of a spreadsheet's row in which only the first field is filled.
std::optional<std::string> loneField(const Line& row, Separator separator) {
    const auto fields = isSpreadsheet(separator) ? trySplit(row, separator) : std::nullopt;
    const auto isFilled = [](const Field& field) { return !field.text.empty(); };
    if (fields && isFilled(fields->front()) && std::ranges::count_if(*fields, isFilled) == 1) {
        return fields->front().text;
    }
    return std::nullopt;
}

class GridImporter {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    explicit GridImporter(const ImportOptions& options) : options_(options), declared_(options.separator) {}

    BoardFile read(std::string_view text) && {
        collect(Lines(text));
        dropFence();
        if (std::ranges::all_of(rows_, isBlank) && std::ssize(rows_) < 2) {
            rows_.clear();
        }
        const auto title = takeTitle();
        const Separator separator = separatorFor(rows_);
        if (separator != Separator::Tab) {
            std::erase_if(rows_, isBlank);
        }
        if (separator == Separator::None) {
            requireEvenIndent();
        }
        if (separator == Separator::Bar) {
            dropTableFrame();
        }
        if (!declared_ && isUnusual(separator)) {
            file_.guesses.push_back(
                {Guess::Topic::Separator,
                 tr("%1 was taken as the separator.").arg(excerpt(spellingOf(separator)))});
        }
        file_.reading.separator = separator;
        file_.reading.hasTitle = title.has_value();
        if (title && !options_.hasTitle) {
            const QString note =
                !settings_.head().name.empty()
                    ? tr("The first row, %1, was left out as a title, since the board has a name.")
                    : tr("The first row, %1, was taken as the board's name.");
            file_.guesses.push_back({Guess::Topic::Title, note.arg(excerpt(*title))});
        }
        importTable(splitRows(rows_, separator), options_, file_);
        settings_.applyTo(file_.board);
        if (title && settings_.head().name.empty()) {
            file_.board.name = *title;
        }
        return std::move(file_);
    }

private:
    Separator separatorFor(std::span<const Line> rows) const {
        return declared_ ? *declared_ : separatorOf(rows);
    }

    void collect(Lines lines) {
        // Enough for the reader to see that there are too many, with a title and blank lines among them.
        constexpr std::size_t mostLines = 4 * Board::maxSide;
        for (int filled = 0; const auto line = lines.next();) {
            if (filled == 0 && (readSeparatorLine(*line) || readSetting(*line))) {
                rows_.clear();
            } else if (filled == 1 && line->followsBlank && readSetting(*line)) {
                settingUnderFirstRow_ = line;
            } else if (filled == 1 && settingUnderFirstRow_ && readSetting(*line)) {
                continue;
            } else if (rows_.size() == mostLines) {
                throw InputError(rows_[Board::maxSide].number,
                                 tr("a board has at most %1 rows").arg(Board::maxSide));
            } else {
                rows_.push_back(*line);
                filled += isBlank(*line) ? 0 : 1;
            }
        }
    }

    /// A grid that is copied from a chat or a README often has Markdown's ``` above it and below.
    void dropFence() {
        if (rows_.size() > 2 && trimmed(rows_.front().text).starts_with("```") &&
            trimmed(rows_.back().text) == "```") {
            rows_ = {rows_.begin() + 1, rows_.end() - 1};
        }
    }

    bool readSeparatorLine(const Line& line) {
        const std::optional<Separator> named = separatorNamedBy(line);
        if (named) {
            declared_ = options_.separator.value_or(*named);
        }
        return named.has_value();
    }

    /// A spreadsheet pads a setting's row with empty fields, and may quote it.
    bool readSetting(const Line& line) {
        std::string text(trimmed(line.text));
        for (const Separator separator : writtenSeparators) {
            const bool isPadded = trimmed(line.text).ends_with(spellingOf(separator));
            const auto field = loneField(line, separator);
            if (field && (isPadded || uses(line, separator))) {
                text = *field;
                break;
            }
        }
        // A Chinese keyboard types a full-width colon.
        static const QRegularExpression wideColon(uR"(\A([A-Za-z]{3,}) *：)"_s);
        text = toQString(text).replace(wideColon, uR"(\1: )"_s).toStdString();
        if (!Settings::isSetting(text)) {
            return false;
        }
        settings_.read({text, line.number});
        return true;
    }

    /// Whether a first row in which only `field` is filled is a title. A face would be found again.
    bool isLoneTitle(const std::string& field, std::span<const Line> body, Separator separator) const {
        const auto hasColumns = [&](const Line& row) { return uses(row, separator); };
        if (separator == Separator::OneColumn || std::ranges::none_of(body, hasColumns)) {
            return false;
        }
        const QString text = toQString(field);
        const auto repeats = [&](const Line& row) {
            const auto fields = trySplit(row, separator);
            return fields && std::ranges::count(*fields, field, &Field::text) > 0;
        };
        return uses({field}, Separator::Space) ||
               (!options_.isLiteral && firstGraphemeLength(text) < text.size() &&
                std::ranges::none_of(body, repeats));
    }

    std::optional<std::string> takeTitle() {
        if (options_.hasTitle == true) {
            rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, isBlank));
        }
        const auto body = std::span(rows_).subspan(rows_.empty() ? 0 : 1);
        const auto nextFilled = std::ranges::find_if_not(body, isBlank);
        std::optional<std::string> title;
        if (options_.hasTitle != false && nextFilled != body.end() && !isBlank(rows_.front())) {
            const Separator separator = separatorFor(body);
            const Line& first = rows_.front();
            const auto field = loneField(first, separator);
            const bool standsApart = body.front().followsBlank || settingUnderFirstRow_ ||
                                     (separator != Separator::Tab && isBlank(body.front()));
            if (options_.hasTitle || (field && isLoneTitle(*field, body, separator)) ||
                (standsApart && !fits(first, *nextFilled, separator))) {
                title = checkedLabel(field ? *field : trimmed(first.text), first);
                rows_.erase(rows_.begin());
            }
        }
        if (!title && settingUnderFirstRow_) {
            throw InputError(settingUnderFirstRow_->number, tr("settings go above the rows of the board"));
        }
        return title;
    }

    static bool fits(const Line& row, const Line& other, Separator separator) {
        const auto fields = trySplit(row, separator);
        return fields && fields->size() == splitRow(other, separator).size() &&
               (separator != Separator::None || !uses(row, Separator::Space));
    }

    /// A Markdown table has a rule under its first row, and bars at both ends of each.
    void dropTableFrame() {
        static const QRegularExpression rule(uR"(\A[ |]*+(:?-{3,}:?[ |]*+)++\z)"_s);
        if (rows_.size() < 2 || !rule.match(toQString(rows_[1].text)).hasMatch()) {
            return;
        }
        rows_.erase(rows_.begin() + 1);
        for (Line& row : rows_) {
            const std::string_view text = trimmed(row.text);
            if (text.size() > 1 && text.starts_with('|') && text.ends_with('|')) {
                row.text = text.substr(1, text.size() - 2);
            }
        }
    }

    /// With one character to a cell, a space that starts only some rows may be meant as an empty cell.
    void requireEvenIndent() const {
        const auto indentOf = [](const Line& row) { return trimmed(row.text).data() - row.text.data(); };
        for (const Line& row : rows_) {
            if (indentOf(row) != indentOf(rows_.front())) {
                throw InputError(
                    row.number,
                    tr("the rows start with different numbers of spaces; an empty cell is a dot"));
            }
        }
    }

    const ImportOptions& options_;
    BoardFile file_;
    Settings settings_;
    std::vector<Line> rows_;
    std::optional<Separator> declared_;
    std::optional<Line> settingUnderFirstRow_;
};

} // namespace

bool uses(const Line& row, Separator separator) {
    const std::string_view text = separator == Separator::Space ? trimmed(row.text) : row.text;
    const std::string_view mark = spellingOf(separator);
    if (separator != Separator::Space && text.find(mark) == std::string_view::npos) {
        return false;
    }
    bool inQuotes = false;
    std::size_t afterQuote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto endsHere = [&](Separator any) { return text.substr(0, at).ends_with(spellingOf(any)); };
        if (text[at] == '"' &&
            (inQuotes || at == afterQuote || std::ranges::any_of(writtenSeparators, endsHere))) {
            inQuotes = !inQuotes;
            afterQuote = at + 1;
        } else if (!inQuotes && (text.substr(at).starts_with(mark) ||
                                 (separator == Separator::Space && leadingSpace(text.substr(at)) > 0))) {
            return true;
        }
    }
    return false;
}

Separator separatorOf(std::span<const Line> rows) {
    std::vector<Line> filled;
    std::ranges::remove_copy_if(rows, std::back_inserter(filled), isBlank);
    const auto rowsUsing = [&](Separator separator) {
        return std::ranges::count_if(filled, [&](const Line& row) { return uses(row, separator); });
    };
    // One that only some rows use is the last resort: it is part of a label, or the rows are unequal. Spaces
    // never win over it, or a forgotten comma would turn every "A," into a face.
    const bool isPunctuated = rowsUsing(Separator::Semicolon) + rowsUsing(Separator::Comma) > 0;
    for (const Separator separator : writtenSeparators) {
        if (rowsUsing(separator) == std::ssize(filled) && !(separator == Separator::Space && isPunctuated)) {
            return separator;
        }
    }
    for (const Separator separator : writtenSeparators) {
        if (separator != Separator::Bar && rowsUsing(separator) > 0) { // a bar may be a cell of its own
            return separator;
        }
    }
    const auto isQuoted = [](const Line& row) {
        const std::string_view text = trimmed(row.text);
        return text.size() > 2 && text.starts_with('"') && text.ends_with('"');
    };
    return std::ranges::all_of(filled, isQuoted) ? Separator::Space : Separator::None;
}

std::optional<Separator> separatorNamedBy(const Line& line) {
    static const QRegularExpression form(uR"(\A("?)sep=(.)\1[,;\t ]*\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const std::string mark = form.match(toQString(line.text)).captured(2).toStdString();
    if (mark.empty()) {
        return std::nullopt;
    }
    const auto named = std::ranges::find(writtenSeparators, mark, spellingOf);
    if (named == writtenSeparators.end()) {
        throw InputError(
            line.number,
            FileText::tr("%1 cannot be the separator: use a tab, a comma or a semicolon").arg(excerpt(mark)));
    }
    return *named;
}

BoardFile importGrid(std::string_view text, const ImportOptions& options) {
    return GridImporter(options).read(text);
}

} // namespace linkleap
