#pragma once

#include "linkup/solve/winnability.h"

namespace linkleap {

/// No gravity, no `?`, and an even number of tiles to each face, at most 64.
bool suitsPairingSearch(const Board& board);

/// Without gravity, removing tiles only opens links, so the order of play does not matter: only which twin
/// goes with which. This searches those pairings.
Solution searchPairings(const Board& board, Effort& effort);

} // namespace linkleap
