#pragma once

#include "linkup/solve/solution_count.h"
#include "linkup/solve/winnability.h"

namespace linkleap {

/// What a puzzle maker asks of a dealt board, beyond whether it can be won.
struct Survey {
    SolutionCount solutions{};
    /// The legal first moves that are proved to leave a board that cannot be won.
    std::vector<Pair> losing{};
    /// Every other first move is proved to keep the win.
    bool hasAllLosing = false;
};

/// For a board with no `?`.
SolutionCount countSolutions(const Board& board, Effort& effort);

/// `solution` is the answer of `solveBoard` for the board, which has no `?`.
Survey surveyBoard(const Board& board, const Solution& solution, Effort& effort);

} // namespace linkleap
