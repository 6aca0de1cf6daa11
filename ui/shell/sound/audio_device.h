#pragma once

#include "shell/sound/audio_output.h"

#include <al.h>
#include <alc.h>
#include <array>

namespace linkleap {

/// The default output, open for as long as this lives.
class AudioDevice {
public:
    AudioDevice();
    ~AudioDevice();
    Q_DISABLE_COPY_MOVE(AudioDevice)

    bool isOpen() const { return context_ != nullptr; }

    /// Takes the voice that was started longest ago.
    void play(const AudioOutput::Request& request);

private:
    static constexpr int voices = 16;

    ALCdevice* device_;
    ALCcontext* context_;
    std::array<ALuint, voices> sources_{};
    std::array<ALuint, voices> buffers_{};
    int voice_ = 0;
};

} // namespace linkleap
