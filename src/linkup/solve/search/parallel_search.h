#pragma once

#include "linkup/solve/winnability.h"

namespace linkleap {

/// For a board of ordinary size whose tiles fall and all have faces.
bool suitsParallelSearch(const Board& board);

/// For a board that a short search did not decide. A LayerSearch, the quickest to prove a loss, shares the
/// work with local and depth-first searches, which are quicker to a win. `threads` changes only how long it
/// takes.
Solution searchInParallel(const Board& board, int threads, Effort& effort);

} // namespace linkleap
