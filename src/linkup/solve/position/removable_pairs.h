#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// Pairs that can be removed now, up to `most` of them.
std::vector<Pair> removablePairs(const Board& board, std::size_t most);

} // namespace linkleap
