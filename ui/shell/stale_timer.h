#pragma once

#include <QTimer>

#include <functional>

namespace linkleap {

/// Lets an old answer stay up for a moment after an edit, so that a quick new one replaces it without a
/// blink.
class StaleTimer {
public:
    /// `expired` is called if no new answer comes in time. It should take the old one down.
    explicit StaleTimer(std::function<void()> expired) {
        timer_.setSingleShot(true);
        timer_.setInterval(120);
        timer_.callOnTimeout(std::move(expired));
    }

    /// The answer on show is out of date. Further edits do not extend its time.
    void start() {
        if (!timer_.isActive()) {
            timer_.start();
        }
    }
    /// The new answer has come.
    void stop() { timer_.stop(); }

private:
    QTimer timer_;
};

} // namespace linkleap
