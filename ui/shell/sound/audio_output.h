#pragma once

#include "shell/sound/sound_synthesis.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace linkleap {

/// Plays sounds through OpenAL, on a thread of its own. An open device wakes its mixer dozens of times a
/// second, so it is opened for a sound and closed after a few seconds of silence. There is one at a time.
class AudioOutput : public QObject {
public:
    struct Request {
        Sound sound;
        int pitchStep;
        /// From 0 to 1.
        float gain;
    };

    explicit AudioOutput(QObject* parent);

    /// Returns at once. With no audio device, nothing happens.
    void play(Request request);

    /// Stops OpenAL from printing that there is no device. It sets environment variables, so call it before
    /// any thread starts.
    static void silenceLogs();

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::vector<Request> requests_;
    std::jthread thread_;
};

} // namespace linkleap
