#include "shell/sound/audio_output.h"

#include <QLibrary>

#include <al.h>
#include <alc.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace linkleap {
namespace {

/// Longer than any sound.
constexpr std::chrono::seconds silenceBeforeClosing(4);
/// Looking for a device that is not there can be slow, so it is not done for every click.
constexpr std::chrono::seconds pauseAfterNoDevice(20);
/// So that a device that was slow to open does not play all that it missed.
constexpr std::size_t mostRequestsWaiting = 4;

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// ALSA prints a page of errors on a machine with no sound card, and has no setting to stop that.
void silenceAlsa() {
    if (const auto setHandler = reinterpret_cast<int (*)(decltype(&ignoreAlsaError))>(
            QLibrary::resolve(QStringLiteral("asound"), 2, "snd_lib_error_set_handler"))) {
        setHandler(ignoreAlsaError);
    }
}

/// The default output, open for as long as this lives.
class AudioDevice {
public:
    AudioDevice()
        : device_(alcOpenDevice(nullptr)),
          context_(device_ == nullptr ? nullptr : alcCreateContext(device_, nullptr)) {
        if (isOpen()) {
            alcMakeContextCurrent(context_);
            alGenSources(voices, sources_.data());
            alGenBuffers(voices, buffers_.data());
        }
    }

    ~AudioDevice() {
        if (isOpen()) {
            alDeleteSources(voices, sources_.data());
            alDeleteBuffers(voices, buffers_.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context_);
        }
        if (device_ != nullptr) {
            alcCloseDevice(device_);
        }
    }
    Q_DISABLE_COPY_MOVE(AudioDevice)

    bool isOpen() const { return context_ != nullptr; }

    /// Takes the voice that was started longest ago.
    void play(const AudioOutput::Request& request) {
        constexpr int rate = 44'100;
        std::vector<ALshort> samples;
        for (const float sample : synthesise(request.sound, request.pitchStep, rate)) {
            samples.push_back(static_cast<ALshort>(sample * 32'767));
        }
        voice_ = (voice_ + 1) % voices;
        const ALuint source = sources_[voice_];
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, 0);
        alBufferData(buffers_[voice_], AL_FORMAT_MONO16, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(ALshort)), rate);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffers_[voice_]));
        alSourcef(source, AL_GAIN, request.gain);
        alSourcePlay(source);
    }

private:
    static constexpr int voices = 16;

    ALCdevice* device_;
    ALCcontext* context_;
    std::array<ALuint, voices> sources_{};
    std::array<ALuint, voices> buffers_{};
    int voice_ = 0;
};

} // namespace

AudioOutput::AudioOutput(QObject* parent)
    : QObject(parent), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void AudioOutput::silenceLogs() {
    for (const char* level : {"ALSOFT_LOGLEVEL", "PIPEWIRE_DEBUG"}) {
        if (!qEnvironmentVariableIsSet(level)) {
            qputenv(level, "0");
        }
    }
}

void AudioOutput::play(Request request) {
    const std::scoped_lock lock(mutex_);
    if (requests_.size() == mostRequestsWaiting) {
        requests_.erase(requests_.begin());
    }
    requests_.push_back(request);
    asked_.notify_one();
}

// The lock is never held during a call to OpenAL, so `play` cannot wait for the device.
void AudioOutput::serve(const std::stop_token& stop) {
    silenceAlsa();
    const auto isAsked = [this] { return !requests_.empty(); };
    const auto nextRequests = [&] {
        std::unique_lock lock(mutex_);
        asked_.wait_for(lock, stop, silenceBeforeClosing, isAsked);
        return std::exchange(requests_, {});
    };
    const auto playUntilSilence = [&] {
        AudioDevice device;
        for (auto next = nextRequests(); device.isOpen() && !next.empty(); next = nextRequests()) {
            std::ranges::for_each(next, [&](const Request& request) { device.play(request); });
        }
        return device.isOpen();
    };
    std::unique_lock lock(mutex_);
    while (asked_.wait(lock, stop, isAsked) && !stop.stop_requested()) {
        lock.unlock();
        const bool foundDevice = playUntilSilence();
        lock.lock();
        if (!foundDevice) {
            asked_.wait_for(lock, stop, pauseAfterNoDevice, [] { return false; });
            requests_.clear();
        }
    }
}

} // namespace linkleap
