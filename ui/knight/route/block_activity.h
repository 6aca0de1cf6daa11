#pragma once

#include "knight/activity.h"

namespace linkleap {

/// Paints and clears blocked squares, under all that `route` shows.
class BlockActivity : public Activity {
    Q_OBJECT

public:
    BlockActivity(const ActivityContext& context, Activity& route);

    CaptionStrip& strip() const override { return route_.strip(); }
    bool countsOnSquares() const override { return route_.countsOnSquares(); }
    QString remarkOn(Point square) const override { return route_.remarkOn(square); }
    void paint(const Stage& stage) const override { route_.paint(stage); }
    Crossings crossings(const Stage& stage) const override { return route_.crossings(stage); }
    Point pieceSquare() const override { return route_.pieceSquare(); }
    std::optional<Grip> gripAt(const Pointer& pointer) const override;
    void activate(Point square) override { document().toggleBlock(square); }
    void stepBy(int steps) override { route_.stepBy(steps); }

private:
    Activity& route_;
};

} // namespace linkleap
