#pragma once

#include "knight/activity.h"
#include "knight/measure/measure_strip.h"

namespace linkleap {

/// Shows what the piece is like on its board, alone or beside another. It has no use for the target.
class MeasureActivity : public Activity {
    Q_OBJECT

public:
    explicit MeasureActivity(const ActivityContext& context);

    CaptionStrip& strip() const override { return *strip_; }
    Claim claimOn(const Scene& scene) const override;
    void enter() override { study_.setWatched(true); }
    void leave() override { study_.setWatched(false); }

    Rect contents() const override;
    std::optional<Shading> shading(Rect squares, int level) const override;
    void paint(const Stage& stage) const override;
    std::optional<OwnPiece> secondPiece() const override;
    QString remarkOn(Point square) const override;

    std::optional<Grip> gripAt(const Pointer& pointer) const override;
    std::optional<Point> clickableAt(const Pointer& pointer) const override;
    void activate(Point square) override { document().placeStart(square); }

private:
    /// For the whole board.
    std::optional<Shading> chosenMap() const;
    static Shading regionMap(const Profile& profile);
    Shading comparisonMap(const Comparison& comparison) const;

    void paintBothDistances(const Stage& stage) const;
    void paintStart(const Stage& stage) const;

    PieceStudy study_;
    MeasureStrip* strip_;
};

} // namespace linkleap
