#include "knight/tour_player.h"

#include "shell/settings.h"

namespace linkleap {
namespace {

constexpr std::int64_t wholeTourMs = 8000;
constexpr std::int64_t quickestJumpMs = 30;
constexpr std::int64_t slowestJumpMs = 220;

} // namespace

TourPlayer::TourPlayer(const TourGuide& guide) : guide_(guide) {
    connect(&timer_, &QTimer::timeout, this, &TourPlayer::advance);
    connect(&guide, &TourGuide::changed, this, &TourPlayer::followGuide);
}

void TourPlayer::setOn(bool on) {
    on_ = on;
    playsWhenFound_ = on && settings::animation.get() != AnimationSpeed::None;
    followGuide();
}

// After an edit the whole tour is shown, so that it follows a drag.
void TourPlayer::followGuide() {
    if (tour() == nullptr) {
        timer_.stop();
        shown_.reset();
    } else if (std::exchange(playsWhenFound_, false)) {
        setPlaying(true);
    }
    emit changed();
}

std::int64_t TourPlayer::shown() const {
    return tour() != nullptr ? shown_.value_or(tour()->length()) : 0;
}

void TourPlayer::setShown(std::int64_t squares) {
    timer_.stop();
    if (tour() != nullptr) {
        shown_ = std::clamp<std::int64_t>(squares, 1, tour()->length());
    }
    emit changed();
}

void TourPlayer::setPlaying(bool playing) {
    if (playing && tour() != nullptr && guide_.hand()->squaresLeft() > 0) {
        shown_ = shown() == tour()->length() ? guide_.hand()->trail().length() : shown();
        timer_.start(
            static_cast<int>(std::clamp(wholeTourMs / tour()->length(), quickestJumpMs, slowestJumpMs)));
    } else {
        timer_.stop();
    }
    emit changed();
}

void TourPlayer::advance() {
    const std::int64_t length = tour()->length();
    shown_ = std::min(length, shown() + std::max<std::int64_t>(1, length * quickestJumpMs / wholeTourMs));
    if (shown_ == length) {
        timer_.stop();
    }
    emit changed();
}

} // namespace linkleap
