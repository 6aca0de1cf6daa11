#pragma once

#include "knight/caption_strip.h"
#include "knight/route_finder.h"

class QPushButton;
class QSlider;

namespace linkleap {

/// Gives the answer in words, and steps through the route.
class RouteStrip : public CaptionStrip {
    Q_OBJECT

public:
    RouteStrip(const SceneDocument& document, const RouteFinder& finder, QAction* back, QAction* forward);

    void stepBy(std::int64_t moves) { setStep(step_ + moves); }

signals:
    void stepChanged(std::int64_t moves);
    void offerTaken(linkleap::Point square);

private:
    std::int64_t moveCount() const;
    std::int64_t movesPerNotch() const;
    void setStep(std::int64_t moves);
    void refresh();
    QString summary(const Route& route) const;

    const SceneDocument& document_;
    const RouteFinder& finder_;
    std::int64_t step_ = 0;
    QWidget* stepper_;
    QSlider* slider_;
    QPushButton* offer_;
};

} // namespace linkleap
