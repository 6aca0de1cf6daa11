#include "formats/own/board_syntax.h"

#include "formats/own/board_file.h"
#include "formats/own/board_settings.h"

#include <QTextBoundaryFinder>

namespace linkleap::syntax {
namespace {

using namespace std::string_view_literals;

constexpr std::array wideSpaces{"\u00A0"sv, "\u3000"sv, "\uFEFF"sv};
constexpr auto npos = std::string_view::npos;

std::size_t trailingSpace(std::string_view text) {
    const auto space = std::ranges::find_if(wideSpaces, [&](auto wide) { return text.ends_with(wide); });
    return space != wideSpaces.end() ? space->size() : text.ends_with(' ') || text.ends_with('\t') ? 1 : 0;
}

InputError tooManyColumns(std::int64_t line) {
    return {
        line,
        FileText::tr("the row has more than %1 cells, the most that a board may have").arg(Board::maxSide)};
}

/// Reads the fields of one row.
class RowScanner {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    RowScanner(const Line& row, std::string_view mark) : row_(row), rest_(row.text), mark_(mark) {}

    std::vector<Field> scan(Separator separator) && {
        if (separator == Separator::None) {
            scanCharacters();
        } else if (separator == Separator::Space) {
            scanWords();
        } else {
            scanSpreadsheet();
        }
        return std::move(fields_);
    }

private:
    void add(std::string_view text, bool isLiteral) {
        if (fields_.size() == Board::maxSide + 2) { // with room for a heading and a last comma
            throw tooManyColumns(row_.number);
        }
        fields_.push_back({std::string(checkedLabel(text, row_)), isLiteral});
    }

    bool atSeparator() const { return !mark_.empty() && rest_.starts_with(mark_); }

    void skipSpaces() {
        while (leadingSpace(rest_) > 0 && !atSeparator()) {
            rest_.remove_prefix(leadingSpace(rest_));
        }
    }

    std::string takeQuoted() {
        const std::string_view start = rest_;
        std::string text;
        do {
            const std::size_t close = rest_.find('"', 1);
            if (close == npos) {
                throw InputError(row_.number, QCoreApplication::translate(
                                                  "FileText", "the quote is not closed on this line: %1")
                                                  .arg(excerpt(start)));
            }
            // After a doubled quote, the second of the two is part of the text.
            text += rest_.data() == start.data() ? rest_.substr(1, close - 1) : rest_.substr(0, close);
            rest_.remove_prefix(close + 1);
        } while (rest_.starts_with('"'));
        return text;
    }

    InputError textAfterQuote() const {
        return {row_.number,
                tr("%1 follows a closing quote; a quote inside a face is written twice").arg(excerpt(rest_))};
    }

    void scanWords() {
        for (skipSpaces(); !rest_.empty(); skipSpaces()) {
            if (rest_.starts_with('"')) {
                const std::string text = takeQuoted();
                if (!rest_.empty() && leadingSpace(rest_) == 0) {
                    throw textAfterQuote();
                }
                if (text.empty()) {
                    throw InputError(row_.number, tr("a face cannot be empty; an empty cell is a dot"));
                }
                add(text, true);
                continue;
            }
            std::size_t length = 1;
            while (length < rest_.size() && leadingSpace(rest_.substr(length)) == 0) {
                ++length;
            }
            const std::string_view word = rest_.substr(0, length);
            if (word.find('"') != npos) {
                throw InputError(row_.number,
                                 tr("%1 holds a quote: put the face in quotes, and write its own quote twice")
                                     .arg(excerpt(word)));
            }
            add(word, false);
            rest_.remove_prefix(length);
        }
    }

    // A spreadsheet quotes as it sees fit, so its quotes do not make a wall into a face.
    void scanSpreadsheet() {
        for (;; rest_.remove_prefix(mark_.size())) {
            skipSpaces();
            if (rest_.starts_with('"')) {
                const std::string text = takeQuoted();
                skipSpaces();
                if (!rest_.empty() && !atSeparator()) {
                    throw textAfterQuote();
                }
                add(trimmed(text), false);
            } else {
                const std::string_view text = rest_.substr(0, mark_.empty() ? npos : rest_.find(mark_));
                add(trimmed(text), false);
                rest_.remove_prefix(text.size());
            }
            if (rest_.empty()) {
                return;
            }
        }
    }

    void scanCharacters() {
        const QString text = toQString(trimmed(rest_));
        for (QStringView rest = text; !rest.isEmpty();) {
            const qsizetype length = firstGraphemeLength(rest);
            add(rest.first(length).toString().toStdString(), false);
            rest = rest.sliced(length);
        }
    }

    const Line& row_;
    std::string_view rest_;
    std::string_view mark_; // between a spreadsheet's fields
    std::vector<Field> fields_;
};

Cell cellFor(const Field& field, const Meanings& meanings, Board& board, LookFinder lookFor) {
    if (const auto meant = meanings.find(field.text);
        meant != meanings.end() && (meant->second.isNamed || !field.isLiteral)) {
        return meant->second.cell;
    }
    if (!field.isLiteral && field.text.size() <= 1) {
        switch (field.text.empty() ? '.' : field.text.front()) {
        case '.':
            return {};
        case '#':
            return Cell::wall();
        case '?':
            return Cell::undealt();
        default:
            break;
        }
    }
    return Cell::tile((board.*lookFor)(field.text));
}

/// The row to blame is the first that differs from most of the others.
InputError unevenRows(const Table& table) {
    const auto widthOf = [](const Row& row) { return row.fields.size(); };
    const auto rowsLike = [&](const Row& row) { return std::ranges::count(table, widthOf(row), widthOf); };
    const auto usual = std::ranges::max_element(table, {}, rowsLike);
    const auto odd =
        std::ranges::find_if(table, [&](const Row& row) { return widthOf(row) != widthOf(*usual); });
    return {odd->line, filled(FileText::tr("rows of unequal length: this one is %1 wide, but the row on line "
                                           "%2 is %3 wide; an empty cell is a dot"),
                              widthOf(*odd), usual->line, widthOf(*usual))};
}

} // namespace

std::size_t leadingSpace(std::string_view text) {
    if (text.empty() || (text.front() & 0x80) == 0) {
        return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
    }
    const auto space = std::ranges::find_if(wideSpaces, [&](auto wide) { return text.starts_with(wide); });
    return space == wideSpaces.end() ? 0 : space->size();
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = leadingSpace(text)) {
        text.remove_prefix(length);
    }
    while (const std::size_t length = trailingSpace(text)) {
        text.remove_suffix(length);
    }
    return text;
}

std::ptrdiff_t characterCount(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

// Qt 6.4 misplaces the boundaries in a flag that follows another emoji, so each search starts afresh.
qsizetype firstGraphemeLength(QStringView text) {
    for (qsizetype window = 4;; window *= 4) {
        const QStringView start = text.left(window);
        const qsizetype length =
            QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, start.data(), start.size()).toNextBoundary();
        if (length + 2 <= start.size() || start.size() == text.size()) { // the next character was whole
            return std::max<qsizetype>(length, 0);
        }
    }
}

std::optional<Line> Lines::next() {
    for (bool followsBlank = false; !rest_.empty();) {
        const std::string_view text(rest_.begin(), std::ranges::find_if(rest_, [](char byte) {
                                        return byte == '\n' || byte == '\r';
                                    }));
        rest_.remove_prefix(text.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
        ++number_;
        const std::string_view content = trimmed(text);
        if (content.empty() && text.find('\t') == npos) {
            followsBlank = true;
        } else if (comments_ == Comments::None || !content.starts_with("//")) {
            return Line{text, number_, followsBlank};
        }
    }
    return std::nullopt;
}

std::optional<Line> Lines::nextFilled() {
    auto line = next();
    while (line && trimmed(line->text).empty()) {
        line = next();
    }
    return line;
}

std::vector<Field> splitRow(const Line& row, Separator separator) {
    return RowScanner(row, isSpreadsheet(separator) ? spellingOf(separator) : "").scan(separator);
}

std::vector<Field> splitRow(const Line& row, std::string_view separator) {
    return RowScanner(row, separator).scan(Separator::Comma);
}

Table splitRows(std::span<const Line> rows, Separator separator) {
    Table table;
    table.reserve(rows.size());
    for (const Line& row : rows) {
        Settings::refuseInGrid(row);
        table.push_back({row.number, splitRow(row, separator)});
    }
    return table;
}

Meanings namedMeanings(const ImportOptions& options) {
    Meanings meanings;
    const auto add = [&](const std::optional<Labels>& labels, Cell cell) {
        for (const std::string& label : labels.value_or(Labels())) {
            meanings[label] = {cell, true};
        }
    };
    add(options.undealt, Cell::undealt());
    add(options.walls, Cell::wall());
    add(options.empty, Cell());
    return meanings;
}

void requireRows(const Table& table) {
    if (table.empty()) {
        throw InputError(0, FileText::tr("there is no board: it has no rows"));
    }
}

Board boardOf(const Table& table, const Meanings& meanings, const Board& head, LookFinder lookFor) {
    requireRows(table);
    if (table.size() > Board::maxSide) {
        throw InputError(table[Board::maxSide].line,
                         FileText::tr("a board has at most %1 rows").arg(Board::maxSide));
    }
    const std::size_t width = table.front().fields.size();
    if (std::ranges::any_of(table, [&](const Row& row) { return row.fields.size() != width; })) {
        throw unevenRows(table);
    }
    if (width > Board::maxSide) {
        throw tooManyColumns(table.front().line);
    }
    Board board = head.emptied(static_cast<int>(width), static_cast<int>(table.size()));
    for (const Point cell : board.bounds()) {
        board.set(cell, cellFor(table[cell.y - 1].fields[cell.x - 1], meanings, board, lookFor));
    }
    return board;
}

void requireLabel(const Field& field, const Line& line) {
    if (!field.isLiteral && (field.text == "." || field.text == "#" || field.text == "?")) {
        throw InputError(line.number,
                         FileText::tr("%1 is no label unless it is in quotes").arg(excerpt(field.text)));
    }
}

std::string_view checkedLabel(std::string_view text, const Line& line) {
    if (text.size() > longestLabel && characterCount(text) > longestLabel) {
        throw InputError(line.number,
                         QCoreApplication::translate("FileText", "%1 is longer than %2 characters")
                             .arg(excerpt(text), QString::number(longestLabel)));
    }
    return text;
}

} // namespace linkleap::syntax
