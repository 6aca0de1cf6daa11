#pragma once

#include "linkup/rules/board.h"

#include <span>

// Whether tiles can all find partners by their looks, wherever they stand.
namespace linkleap {

struct PairedOff {
    /// As many listed pairs as could be made. The tiles of any other face pair in any way.
    std::vector<LookPair> listed;
    /// A look for each tile that finds no partner. No way of pairing leaves fewer.
    std::vector<Look> leftOver;
    /// False if some tiles are in neither list. That takes pairs which form a ring of odd length, as A B, B C
    /// and C A do, and is rare even then.
    bool isSettled = true;
};

/// `looks` has one of the board's looks for each tile.
PairedOff pairOff(const Board& board, std::span<const Look> looks);
/// The same for the board's own tiles, less its `?`.
PairedOff pairOff(const Board& board);

/// The tiles of each face that leaves one over.
std::vector<Point> tilesOfUnevenFaces(const Board& board);

} // namespace linkleap
