#pragma once

#include "linkup/solve/winnability.h"

namespace linkleap {

/// Tries the orders of play depth-first, with restarts, remembering the positions proved lost, and takes
/// turns with a LocalSearch. It is sound under every rule. A `?` pairs with any tile, and the seed picks
/// among the ways to win.
Solution searchOrders(const Board& board, std::uint64_t seed, Effort& effort);

} // namespace linkleap
