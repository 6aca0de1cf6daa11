#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linkleap {

enum class Sound : std::uint8_t { Select, Link, Refuse, Hint, Shuffle, Win, Lose, Tick };

/// One channel, from -1 to 1, that starts and ends in silence. Each `pitchStep` raises it by a note of the
/// pentatonic scale, up to an octave.
std::vector<float> synthesise(Sound sound, int pitchStep, int sampleRate);

/// Adds up sounds that overlap.
class SoundMixer {
public:
    /// The sound starts with the next sample taken.
    void add(std::span<const float> sound);
    /// The next samples, and silence when there are no more. However many sounds pile up, they never clip.
    std::vector<std::int16_t> take(std::size_t count);
    std::size_t samplesLeft() const { return pending_.size(); }

private:
    std::vector<float> pending_;
};

} // namespace linkleap
