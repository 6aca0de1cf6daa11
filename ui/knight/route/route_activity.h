#pragma once

#include "knight/activity.h"
#include "knight/route/route_strip.h"

namespace linkleap {

/// Shows the shortest route, or why there is none.
class RouteActivity : public Activity {
    Q_OBJECT

public:
    explicit RouteActivity(const ActivityContext& context);

    CaptionStrip& strip() const override { return *strip_; }
    QList<QAction*> commands() const override { return strip_->commands(); }
    Rect contents() const override;
    bool countsOnSquares() const override { return browser_.shownWeb() != nullptr; }
    void paint(const Stage& stage) const override;
    Crossings crossings(const Stage& stage) const override;
    QString remarkOn(Point square) const override;
    Point pieceSquare() const override;
    std::optional<Point> clickableAt(const Pointer& pointer) const override;
    void stepBy(int steps) override { strip_->stepBy(steps); }

private:
    void showStep();
    void showChoice();
    void paintObstacle(const Stage& stage) const;

    RouteBrowser browser_;
    RouteStrip* strip_;
};

} // namespace linkleap
