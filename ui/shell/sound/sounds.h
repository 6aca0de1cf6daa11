#pragma once

#include "shell/sound/sound_synthesis.h"

namespace linkleap {

/// Plays the sound at the player's volume, unless sound is off. It returns at once. Each `pitchStep` is a
/// note higher, for combos.
void playSound(Sound sound, int pitchStep = 0);

} // namespace linkleap
