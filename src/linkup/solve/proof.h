#pragma once

#include "linkup/rules/board.h"

#include <span>

// Checks of a list of moves, with tiles named where they stand when removed.
namespace linkleap {

/// Whether the moves are legal in turn.
bool areLegal(const Board& board, std::span<const Pair> moves);
/// Whether they also leave no tile.
bool clearsBoard(const Board& board, std::span<const Pair> moves);

} // namespace linkleap
