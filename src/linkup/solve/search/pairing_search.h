#pragma once

#include "linkup/solve/solution_count.h"
#include "linkup/solve/winnability.h"

namespace linkleap {

/// Tiles stay put, there is no `?`, and each face has an even number of tiles, at most 64.
bool suitsPairingSearch(const Board& board);

/// Where tiles stay put, the order of play does not matter: only which twin goes with which.
/// This searches those pairings.
Solution searchPairings(const Board& board, Effort& effort);

/// The same search, carried on past its first win.
SolutionCount countPairings(const Board& board, Effort& effort);

} // namespace linkleap
