#pragma once

#include "knight/tour_guide.h"

#include <QTimer>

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
    /// How many of the tour's squares are shown.
    std::int64_t shown() const;
    void setShown(std::int64_t squares);
    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);

signals:
    void changed();

private:
    void followGuide();
    void advance();

    const TourGuide& guide_;
    bool on_ = false;
    bool playsWhenFound_ = false;
    /// Nothing for all of them.
    std::optional<std::int64_t> shown_;
    QTimer timer_{this};
};

} // namespace linkleap
