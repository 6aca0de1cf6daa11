#pragma once

#include "linkup/rules/game.h"

#include <span>

// Checks of a list of moves, with tiles named where they stand when removed.
namespace linkleap {

/// Whether the moves are legal in turn, and leave no tile.
bool clearsBoard(const Board& board, std::span<const Pair> moves);

/// The game after these actions, or nothing if a pair does not link or a shuffle changes the tiles.
std::optional<Game> replayGame(Board start, const std::vector<Action>& actions);

} // namespace linkleap
