#pragma once

#include "linkup/solve/winnability.h"

namespace linkleap {

/// A DepthFirstSearch and a LocalSearch, by turns. It is sound under every rule. A `?` pairs with any tile,
/// and the seed picks among the ways to win.
Solution searchOrders(const Board& board, std::uint64_t seed, Effort& effort);

} // namespace linkleap
