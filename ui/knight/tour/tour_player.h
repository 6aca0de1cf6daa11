#pragma once

#include "knight/playback.h"
#include "knight/tour/tour_guide.h"

namespace linkleap {

/// Plays out the solver's tour, from where the one in hand ends.
class TourPlayer : public QObject {
    Q_OBJECT

public:
    explicit TourPlayer(const TourGuide& guide);

    /// While it is on, the solver's tour takes the place of the one in hand, and follows each edit.
    bool isOn() const { return on_; }
    /// Turning it on plays the tour, as soon as there is one.
    void setOn(bool on);

    /// Null unless it is on and there is a tour.
    const TourTrail* tour() const { return on_ ? guide_.whole() : nullptr; }
    /// Its position is the number of the tour's squares that are shown. It also tells of every other change.
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

private:
    void followGuide();

    const TourGuide& guide_;
    bool on_ = false;
    bool playsWhenFound_ = false;
    Playback playback_;
};

} // namespace linkleap
