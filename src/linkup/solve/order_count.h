#pragma once

#include "linkup/rules/board.h"
#include "linkup/solve/solution_count.h"
#include "solver/effort.h"

namespace linkleap {

/// Counts a dealt board's solutions by trying the orders of play, which is sound under every rule. It does
/// not try a board of over 1,000 tiles.
SolutionCount countByOrders(const Board& board, Effort& effort);

} // namespace linkleap
