#pragma once

#include "shell/sound_synthesis.h"

class QObject;

namespace linkleap {

/// Plays the sound at the player's volume, unless sound is off. It returns at once. Each `pitchStep` is a
/// note higher, for combos.
void playSound(Sound sound, int pitchStep = 0);

/// `playSound`, for those that hold it as a member.
struct Sounds {
    explicit Sounds(QObject* /*parent*/) {}
    static void play(Sound sound, int pitchStep = 0) { playSound(sound, pitchStep); }
};

} // namespace linkleap
