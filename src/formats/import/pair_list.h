#pragma once

#include "formats/identify.h"
#include "linkup/rules/board.h"

// A list of two columns, saved or typed as a grid may be. The two labels of a row match.
namespace linkleap {

/// Enough for the largest board.
inline constexpr int mostListedPairs = Board::maxSide * Board::maxSide / 2;

struct ListOptions {
    /// Whether the first row only names the columns.
    bool hasHeader = false;
    /// Any text, in UTF-8. A space stands for any run of spaces. If it is empty, the rows tell.
    std::string separator{};
};

/// Two or more separators each split every row in two, and nothing tells which is meant.
class UnclearSeparator : public InputError {
public:
    /// A separator, and what it makes of the first row.
    using Reading = std::pair<std::string, ListedPair>;

    UnclearSeparator(std::int64_t line, std::vector<Reading> readings);
    const std::vector<Reading>& readings() const { return readings_; }

private:
    std::vector<Reading> readings_;
};

/// At least one pair. Every label is literal, and empty rows and columns are passed over. Throws an
/// InputError.
std::vector<ListedPair> readPairList(const Identified& input, const ListOptions& options = {});

} // namespace linkleap
