#include "shell/sound/sound_synthesis.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace linkleap {
namespace {

/// A struck bar, as of a marimba. Times are in seconds.
struct Note {
    double start;
    /// In semitones above middle C.
    double pitch;
    double length;
    double loudness;
};

std::vector<Note> scoreOf(Sound sound) {
    switch (sound) {
    case Sound::Select:
        return {{0, 12, 0.09, 0.16}};
    case Sound::Link:
        return {{0, 12, 0.18, 0.2}, {0.06, 19, 0.3, 0.2}};
    case Sound::Refuse:
        return {{0, -3, 0.12, 0.24}, {0.09, -6, 0.18, 0.24}};
    case Sound::Hint:
        return {{0, 21, 0.25, 0.1}, {0.07, 26, 0.25, 0.09}, {0.14, 31, 0.36, 0.07}};
    case Sound::Shuffle:
        return {{0, 7, 0.07, 0.12},     {0.04, 14, 0.07, 0.13}, {0.09, 9, 0.07, 0.15}, {0.12, 16, 0.07, 0.15},
                {0.17, 12, 0.07, 0.15}, {0.21, 19, 0.07, 0.13}, {0.27, 16, 0.15, 0.12}};
    case Sound::Win:
        return {{0, 7, 0.3, 0.17},    {0.11, 12, 0.3, 0.17}, {0.22, 16, 0.3, 0.17}, {0.33, 19, 0.35, 0.17},
                {0.5, 24, 0.8, 0.14}, {0.5, 16, 0.8, 0.08},  {0.5, 0, 0.8, 0.1}};
    case Sound::Lose:
        return {{0, 7, 0.35, 0.18}, {0.18, 3, 0.35, 0.18}, {0.36, 0, 0.6, 0.18}, {0.36, -5, 0.6, 0.1}};
    case Sound::Fall:
        return {{0, -5, 0.08, 0.16}, {0.05, -10, 0.1, 0.14}, {0.11, -5, 0.06, 0.06}};
    case Sound::LowTime:
        return {{0, 22, 0.11, 0.2}, {0, 10, 0.11, 0.1}, {0.14, 17, 0.16, 0.2}, {0.14, 5, 0.16, 0.1}};
    case Sound::Reward:
        return {{0.1, 19, 0.15, 0.12}, {0.15, 24, 0.15, 0.12}, {0.2, 28, 0.15, 0.11}, {0.25, 31, 0.24, 0.11}};
    case Sound::Crack: // high notes that clash, like splinters
        return {{0.12, 41, 0.03, 0.13}, {0.135, 34, 0.04, 0.13}, {0.16, 44, 0.03, 0.1},
                {0.2, 39, 0.1, 0.07},   {0.25, 45, 0.12, 0.05},  {0.31, 42, 0.18, 0.04}};
    case Sound::Unlock: // the bolt knocks twice, and a chime follows
        return {{0.2, -8, 0.04, 0.2},  {0.2, 27, 0.025, 0.1}, {0.3, -1, 0.05, 0.2},
                {0.3, 32, 0.025, 0.1}, {0.4, 24, 0.45, 0.1},  {0.4, 31, 0.45, 0.07}};
    case Sound::Turn:
        return {{0, 2, 0.04, 0.1}, {0.03, 7, 0.04, 0.12}, {0.06, 14, 0.08, 0.14}};
    case Sound::Fanfare:
        return {{0, 7, 0.2, 0.17},    {0.13, 7, 0.2, 0.17}, {0.26, 7, 0.2, 0.17}, {0.4, 12, 0.5, 0.16},
                {0.4, 4, 0.5, 0.1},   {0.8, 14, 0.3, 0.16}, {0.8, 5, 0.3, 0.1},   {1, 17, 0.3, 0.16},
                {1.2, 19, 0.3, 0.16}, {1.2, 11, 0.3, 0.1},  {1.5, 24, 1.3, 0.14}, {1.5, 19, 1.3, 0.07},
                {1.5, 16, 1.3, 0.07}, {1.5, 0, 1.3, 0.1}};
    case Sound::Tick:
        break;
    }
    return {{0, 23, 0.045, 0.12}};
}

void strike(std::span<float> samples, double frequency, double loudness, int sampleRate) {
    constexpr double middleOfAttack = 0.002;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double age = static_cast<double>(index) / static_cast<double>(samples.size());
        const double phase = 2 * std::numbers::pi * frequency * time;
        // The overtones die first, which is what makes it sound like wood.
        const double tone = std::sin(phase) + 0.25 * std::exp(-6 * age) * std::sin(2 * phase) +
                            0.12 * std::exp(-14 * age) * std::sin(4 * phase);
        const double attack = 1 - std::exp(-std::pow(time / middleOfAttack, 2));
        const double decay = std::exp(-3 * age) * (1 - age * age);
        samples[index] += static_cast<float>(loudness * attack * decay * tone);
    }
}

} // namespace

std::vector<float> synthesise(Sound sound, int pitchStep, int sampleRate) {
    constexpr double middleC = 261.63;
    constexpr std::array scale{0, 2, 4, 7, 9, 12, 14, 16, 19};
    const int lift = scale[std::clamp(pitchStep, 0, static_cast<int>(scale.size()) - 1)];
    std::vector<float> samples;
    for (const Note& note : scoreOf(sound)) {
        const auto first = static_cast<std::size_t>(note.start * sampleRate);
        const auto count = static_cast<std::size_t>(note.length * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        strike(std::span(samples).subspan(first, count), middleC * std::exp2((note.pitch + lift) / 12),
               note.loudness, sampleRate);
    }
    return samples;
}

} // namespace linkleap
