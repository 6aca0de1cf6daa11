#pragma once

#include "formats/lists/list_scripts.h"
#include "formats/own/board_syntax.h"
#include "linkup/rules/board.h"

// From the lines of a word list, as people type or save one, to rows of fields.
namespace linkleap {

/// Enough for the largest board.
inline constexpr int mostListedPairs = Board::maxSide * Board::maxSide / 2;

struct ListLine {
    std::string text;
    std::int64_t number = 0;
    bool followsBlank = false;
};

/// Without the rows of empty fields, of which a spreadsheet may save a million. A quoted field of several
/// lines stays in its row, with a space for each break. It stops soon after `mostListedPairs`.
std::vector<ListLine> filledLinesOf(std::string_view text);

/// Takes off the bullet, or the "1." or "1)", that starts every pair, and Markdown's stars round its word.
/// One that holds the row's only `separator` stays.
void dropBullets(std::span<ListLine> lines, const std::string& separator);

/// How a list's rows are cut into fields.
struct ListCut {
    enum class Kind : std::uint8_t {
        /// At each `mark` outside quotes, as a spreadsheet saves it. With no mark, a row is one field.
        Columns,
        /// At the first `mark` only.
        FirstMark,
        /// Before a meaning in another script.
        Script,
        /// The same, with no space before it.
        Joined,
        /// At each run of two spaces or more.
        Gaps,
        Words,
    };

    Kind kind = Kind::Columns;
    std::string mark{};
    ScriptHabits habits{};

    /// For what the user typed: any text. A space stands for any run of spaces.
    static ListCut named(const std::string& separator);

    /// Without the empty ones at the end. Throws an InputError.
    Labels fieldsOf(const ListLine& line) const;
};

/// Two or more separators each split every row, and nothing tells which is meant.
class UnclearSeparator : public InputError {
public:
    /// A separator, and the first two fields that it makes of a row.
    using Reading = std::pair<std::string, ListedPair>;

    UnclearSeparator(std::int64_t line, std::vector<Reading> readings);
    const std::vector<Reading>& readings() const { return readings_; }

private:
    std::vector<Reading> readings_;
};

/// The cut that suits most rows. The first has the least say, since it may be a title. Throws an
/// UnclearSeparator.
ListCut cutOf(std::span<const ListLine> lines);

int filledCount(const Labels& fields);

} // namespace linkleap
