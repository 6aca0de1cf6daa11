#pragma once

#include "linkup/rules/board.h"

#include <vector>

namespace linkleap {

/// The step in which a tile at `cell` falls: zero without gravity.
Point pullDirection(const Board& board, Point cell);

/// The part of a row or column within which tiles fall. Walls, the board's edges and the cut between its
/// halves end it. Its cells are counted from the floor, which tiles fall toward.
struct Run {
    Point floor;
    Point upward;
    int length = 0;

    constexpr Point cell(int height) const { return floor + upward * height; }
};

/// The run that holds `cell`, which is not a wall. Without gravity it is the cell alone.
Run runThrough(const Board& board, Point cell);

/// A tile's fall.
struct Shift {
    Point from;
    Point to;
};

/// Takes both tiles off the board, legal or not, frees what they held, and lets their runs settle. Returns
/// the falls, in an order in which each lands on an empty cell.
std::vector<Shift> removePair(Board& board, Pair pair);

} // namespace linkleap
