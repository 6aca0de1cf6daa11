#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"
#include "solver/random.h"

namespace linkleap {

// Dealing the keys of a shape's locks. While a key is still a `?`, the searches take its locks for open. So
// the deal must give the key to tiles that go before any that it locks.

/// The keys that no tile of the shape shows.
std::vector<Look> missingKeys(const Board& shape);

/// Up to so many random moves among the `?` tiles that have no lock.
std::vector<Pair> openingBeforeLocks(const Board& shape, int moves, Random& random, Effort& effort);

/// Trades looks between whole couples of `?` tiles, until each dealt key goes before the tiles that it locks.
/// The couples are in the order of play. False if too few of them go in time.
bool bringKeysForward(Board& dealt, const Board& shape, const std::vector<Pair>& couples, Random& random);

} // namespace linkleap
