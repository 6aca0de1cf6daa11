#pragma once

#include "knight/tour/tour_panel.h"
#include "knight/tour/tour_strip.h"

namespace linkleap {

/// Visits every square once: by hand, or by the solver from where the hand left off.
class TourActivity : public Activity {
    Q_OBJECT

public:
    explicit TourActivity(const ActivityContext& context);

    /// Gives the scene that is to replace the document's, on which the matrix is then shown and checked.
    Scene adopt(const TourMatrix& matrix) { return player_.adopt(matrix); }

    CaptionStrip& strip() const override { return *strip_; }
    QWidget* sideControls() const override { return panel_; }
    QList<QAction*> commands() const override {
        return QList<QAction*>{nullptr} + panel_->commands() + QList<QAction*>{nullptr};
    }
    bool foldsEditor() const override { return true; }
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

signals:
    void matrixPasted(const linkleap::TourMatrix& matrix);

private:
    bool isLanding(Point square) const;
    std::optional<Point> hint() const;
    void followPlayer();

    TourGuide guide_;
    TourPlayer player_;
    TourStrip* strip_;
    TourPanel* panel_;
    bool hintWanted_ = false;
    bool playerWasOn_ = false;
};

} // namespace linkleap
