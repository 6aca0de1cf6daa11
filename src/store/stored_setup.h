#pragma once

#include "linkup/session/game_setup.h"

// New Game's last choices, among the settings.
namespace linkleap {

GameSetup storedSetup();
void storeSetup(const GameSetup& setup);

} // namespace linkleap
