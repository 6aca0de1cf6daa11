#pragma once

#include "linkup/rules/board.h"

#include <vector>

namespace linkleap {

/// The step in which a tile at `cell` falls: zero without gravity.
Point pullDirection(const Board& board, Point cell);

/// The stretch of a row or column within which tiles fall, listed from the end that they fall toward.
struct Run {
    Point floor;
    Point upward;
    int length = 0;

    constexpr Point cell(int height) const { return floor + upward * height; }

    friend constexpr bool operator==(const Run&, const Run&) = default;
};

/// The run that holds `cell`, which is not a wall. Without gravity it is the cell alone.
Run runThrough(const Board& board, Point cell);

/// A tile's fall.
struct Shift {
    Point from;
    Point to;
};

/// Takes both tiles off the board, legal or not, and lets their runs settle. Returns the falls, in an
/// order in which each lands on an empty cell.
std::vector<Shift> removePair(Board& board, Pair pair);

} // namespace linkleap
