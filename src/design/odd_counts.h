#pragma once

#include "linkup/rules/board.h"

// Tiles go in twos, so every room needs an even count of each face. A `?` can make up for one odd face.
namespace linkleap {

struct OddCounts {
    struct Change {
        Point cell;
        Cell content;
    };

    /// What to mark: the tiles of each odd face that no `?` makes up for, or the one `?` too many.
    std::vector<Point> tiles;
    /// Evens every count and keeps as much of the shape as can be kept: odd faces are joined in twos by
    /// repainting one tile, and a room with an odd total loses the spare tile nearest the middle.
    std::vector<Change> fix;

    int erasedCount() const;
};

OddCounts findOddCounts(const Board& board);

Board withEvenCounts(Board board);

} // namespace linkleap
