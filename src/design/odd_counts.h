#pragma once

#include "linkup/rules/board.h"

// Tiles go in twos, so every room needs an even count of each face. A face of listed pairs is also *odd* if
// its tiles cannot all be paired as listed. A `?` can make up for one tile without a partner.
namespace linkleap {

struct OddCounts {
    /// What to mark: the tiles of each odd face that no `?` makes up for, or the one `?` too many.
    std::vector<Point> tiles;
    /// For each tile that is one too many, those that could be erased: edge tiles first. The last tile of one
    /// of the user's own words or pictures is never among them.
    std::vector<std::vector<Point>> fix;
    /// The odd faces that have only such tiles, and so stay odd.
    int loneWords = 0;

    int erasedCount() const { return static_cast<int>(fix.size()); }
};

OddCounts findOddCounts(const Board& board);

/// Erases one tile of each of `OddCounts::fix`, and changes nothing else. It takes the first choice that
/// leaves the board winnable, as far as a fiftieth of a second's work can tell.
Board withEvenCounts(Board board);

} // namespace linkleap
