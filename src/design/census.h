#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// What is on a board. It is quick enough to take at every step of a stroke.
struct Census {
    int tiles = 0;
    int undealt = 0;
    int walls = 0;
    /// The faces that are on at least one tile.
    int faces = 0;
};

Census takeCensus(const Board& board);

/// Each tile with the next of its face, row by row. The `?` tiles count as one face.
std::vector<Pair> successiveTwins(const Board& board);

} // namespace linkleap
