#pragma once

#include "linkup/board.h"

namespace linkleap {

/// Pairs that can be removed now, up to `most` of them.
std::vector<Pair> removablePairs(const Board& board, std::size_t most);

} // namespace linkleap
