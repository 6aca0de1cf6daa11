#pragma once

#include "linkup/rules/board.h"
#include "linkup/solve/proof.h"
#include "solver/effort.h"

namespace linkleap {

enum class Verdict : std::uint8_t { Winnable, Unwinnable, Undecided };

struct Solution {
    Verdict verdict = Verdict::Undecided;
    /// When winnable: the moves, with tiles named where they stand when removed.
    std::vector<Pair> moves{};
    /// When unwinnable: the tiles that stay stuck, where they stand now. They are those that no play
    /// removes, if such were found, and otherwise those left over by the best try.
    std::vector<Point> stuck{};
};

/// Decides whether the board can be cleared. Unwinnable is said only with proof. A `?` counts as
/// whichever face suits, so a board with some is winnable when some deal of it is.
Solution solveBoard(const Board& board, Effort& effort);

} // namespace linkleap
