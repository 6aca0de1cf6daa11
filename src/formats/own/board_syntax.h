#pragma once

#include "formats/import/import_options.h"
#include "formats/text/input_error.h"
#include "linkup/rules/board.h"

#include <optional>
#include <span>

// The lines, fields and settings that the board readers have in common. All text is valid UTF-8.
namespace linkleap::syntax {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The bytes in the space that `text` starts with, or 0. Tabs count, and so do no-break and ideographic
/// spaces and stray byte-order marks.
std::size_t leadingSpace(std::string_view text);
/// Without the spaces at its ends.
std::string_view trimmed(std::string_view text);

/// In code points.
std::ptrdiff_t characterCount(std::string_view text);
/// The length of what a reader takes for the first character, which may be a flag or a family of emoji.
qsizetype firstGraphemeLength(QStringView text);

struct Line {
    std::string_view text;
    std::int64_t number = 0;
    /// Whether a blank line came between this line and the one before.
    bool followsBlank = false;
};

/// Steps through a text's lines, past comments and blank lines. A line with a tab is not blank, since it
/// may be a row of empty fields.
class Lines {
public:
    /// In a list, a line that starts with `//` is a row like any other.
    enum class Comments : std::uint8_t { Skipped, None };

    explicit Lines(std::string_view text, Comments comments = Comments::Skipped)
        : rest_(text), comments_(comments) {}

    std::optional<Line> next();
    /// As next(), but also past lines of tabs.
    std::optional<Line> nextFilled();

private:
    std::string_view rest_;
    Comments comments_;
    std::int64_t number_ = 0;
};

constexpr bool isSpreadsheet(Separator separator) {
    return separator != Separator::None && separator != Separator::Space;
}

struct Field {
    std::string text{};
    /// A face, even if it is spelled like a wall, an empty cell or an undealt tile.
    bool isLiteral = false;
};

struct Row {
    std::int64_t line = 0;
    /// At least one.
    std::vector<Field> fields;
};
using Table = std::vector<Row>;

/// Each throws if quotes are wrong, or if there is far more than a board may have.
std::vector<Field> splitRow(const Line& row, Separator separator);
/// As a spreadsheet's row, with any text between its fields.
std::vector<Field> splitRow(const Line& row, std::string_view separator);
Table splitRows(std::span<const Line> rows, Separator separator);

/// What a label stands for, if not for a face.
struct Meaning {
    Cell cell;
    /// By the user, and so even where the label is quoted.
    bool isNamed = false;
};
using Meanings = std::map<std::string, Meaning>;

Meanings namedMeanings(const ImportOptions& options);

void requireRows(const Table& table);
/// `Board::lookFor` or `Board::exactLookFor`.
using LookFinder = Look (Board::*)(std::string_view);
/// `head` with the table's cells. Throws if there are no rows, too many rows or columns, or rows of unequal
/// length.
Board boardOf(const Table& table, const Meanings& meanings, const Board& head = {},
              LookFinder lookFor = &Board::lookFor);

/// Throws if the field of a setting is spelled as a cell that has no face.
void requireLabel(const Field& field, const Line& line);
/// `text`, unless it is too long for a label or a name.
std::string_view checkedLabel(std::string_view text, const Line& line);

} // namespace linkleap::syntax
