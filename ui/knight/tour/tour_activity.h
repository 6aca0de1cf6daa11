#pragma once

#include "knight/tour/tour_strip.h"

namespace linkleap {

/// Visits every square once: by hand, or by the solver from where the hand left off.
class TourActivity : public Activity {
    Q_OBJECT

public:
    explicit TourActivity(const ActivityContext& context);

    CaptionStrip& strip() const override { return *strip_; }
    QWidget* sideControls() const override { return options_; }
    Claim claimOn(const Scene& opened) const override;
    void enter() override;
    void leave() override;
    Rect contents() const override;
    std::optional<Rect> closeUp() const override;
    void paint(const Stage& stage) const override;
    Point pieceSquare() const override;
    QString remarkOn(Point square) const override;
    std::optional<Grip> gripAt(const Pointer& pointer) const override;
    std::optional<Point> clickableAt(const Pointer& pointer) const override;
    void activate(Point square) override;
    void stepBy(int steps) override;
    bool isPlaying() const override { return player_.playback().isPlaying(); }
    void setPlaying(bool playing) override;
    void giveHint() override;

private:
    /// Whether the tour is to be closed, and how many such tours a small board has.
    QWidget* makeOptions();
    bool isLanding(Point square) const;
    std::optional<Point> hint() const;
    void followPlayer();

    TourGuide guide_;
    TourPlayer player_;
    TourStrip* strip_;
    QWidget* options_;
    bool hintWanted_ = false;
    bool playerWasOn_ = false;
};

} // namespace linkleap
