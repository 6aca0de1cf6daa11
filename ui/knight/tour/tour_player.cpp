#include "knight/tour/tour_player.h"

#include "shell/settings.h"

using namespace std::chrono_literals;

namespace linkleap {

TourPlayer::TourPlayer(const TourGuide& guide)
    : guide_(guide), playback_({.whole = 8s, .slowestStep = 220ms}) {
    connect(&guide, &TourGuide::changed, this, &TourPlayer::followGuide);
}

void TourPlayer::setOn(bool on) {
    on_ = on;
    playsWhenFound_ = on && settings::animation.get() != AnimationSpeed::None;
    followGuide();
}

// After an edit the new tour is shown whole, and not played again, so that it follows a drag.
void TourPlayer::followGuide() {
    if (tour() == nullptr) {
        playback_.setRange({});
        return;
    }
    playback_.setRange({.first = 1, .last = tour()->length(), .replayFrom = guide_.hand()->trail().length()});
    if (std::exchange(playsWhenFound_, false)) {
        playback_.setPlaying(true);
    }
}

} // namespace linkleap
