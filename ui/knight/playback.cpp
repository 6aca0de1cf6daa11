#include "knight/playback.h"

#include <algorithm>

namespace linkleap {
namespace {

/// A range too long to be played at this pace is played several positions at a time.
constexpr std::chrono::milliseconds quickestStep(30);

} // namespace

Playback::Playback(Pace pace) : pace_(pace) {
    connect(&timer_, &QTimer::timeout, this, [this] {
        moveTo(position_ + std::max<std::int64_t>(1, range_.last * quickestStep / pace_.whole));
    });
}

void Playback::setRange(Range range) {
    const std::int64_t position = isAtEnd() ? range.last : position_;
    range_ = range;
    moveTo(position);
}

void Playback::seek(std::int64_t position) {
    timer_.stop();
    moveTo(position);
}

void Playback::setPlaying(bool playing) {
    if (!playing || range_.first == range_.last) {
        seek(position_);
        return;
    }
    timer_.start(
        std::clamp<std::chrono::milliseconds>(pace_.whole / range_.last, quickestStep, pace_.slowestStep));
    moveTo(isAtEnd() ? range_.replayFrom : position_);
}

void Playback::moveTo(std::int64_t position) {
    position_ = std::clamp(position, range_.first, range_.last);
    if (isAtEnd()) {
        timer_.stop();
    }
    emit changed();
}

} // namespace linkleap
