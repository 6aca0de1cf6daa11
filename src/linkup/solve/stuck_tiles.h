#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"

// Quick proofs that a board cannot be cleared. In all of them a `?` may stand for any face.
namespace linkleap {

/// The tiles that cannot all be paired off within their room: those of a face with an odd count there,
/// where there are too few `?` to make it up, and the `?` where one would be left over.
std::vector<Point> tilesWithoutPartners(const Board& board);

/// The tiles that would link to no twin even with every other tile gone. Unless tiles stay put,
/// these are only the ones with no twin in their room. Some may be missed if the effort is spent.
std::vector<Point> neverLinkableTiles(const Board& board, Effort& effort);

/// What either of those two finds. Any at all make the board unwinnable.
std::vector<Point> provablyStuckTiles(const Board& board, Effort& effort);

} // namespace linkleap
