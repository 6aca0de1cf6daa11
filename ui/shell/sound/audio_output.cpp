#include "shell/sound/audio_output.h"

#include "shell/sound/audio_device.h"

#include <QLibrary>

#include <algorithm>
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
