#pragma once

#include <cstdint>
#include <vector>

namespace linkleap {

enum class Sound : std::uint8_t {
    Select,
    Link,
    Refuse,
    Hint,
    Shuffle,
    Win,
    Lose,
    Tick,
    Fall,
    LowTime,
    Reward,
    Crack,
    Unlock,
    Turn,
    Fanfare
};

/// One channel, from -1 to 1, that starts and ends in silence. Each `pitchStep` raises it by a note of the
/// pentatonic scale, up to an octave and a half.
std::vector<float> synthesise(Sound sound, int pitchStep, int sampleRate);

} // namespace linkleap
