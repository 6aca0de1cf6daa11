#pragma once

#include "linkup/rules/game.h"

namespace linkleap {

/// The game after these actions, or nothing if a pair does not link or a shuffle changes the tiles.
std::optional<Game> replayGame(Board start, const std::vector<Action>& actions);

} // namespace linkleap
