#pragma once

#include "knight/canvas/caption_strip.h"
#include "knight/route/route_picker.h"

class QPushButton;
class QSlider;

namespace linkleap {

/// Gives the answer in words, and steps through the route.
class RouteStrip : public CaptionStrip {
    Q_OBJECT

public:
    RouteStrip(const SceneDocument& document, const RouteFinder& finder, RouteBrowser& browser, QAction* back,
               QAction* forward);

    void stepBy(std::int64_t moves) { setStep(step_ + moves); }
    QList<QAction*> commands() const { return picker_->commands(); }

signals:
    void stepChanged(std::int64_t moves);
    void offerTaken(linkleap::Point square);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::int64_t moveCount() const;
    std::int64_t movesPerNotch() const;
    void setStep(std::int64_t moves);
    void refresh();
    QString whichRoute() const;
    QString describeRoute(const Route& route) const;
    QString listSquares(const Route& route) const;
    QString listMoves(const Route& route) const;
    QString coloured(const QString& mark, Point step) const;

    const SceneDocument& document_;
    const RouteFinder& finder_;
    RouteBrowser& browser_;
    std::int64_t step_ = 0;
    QWidget* stepper_;
    QSlider* slider_;
    QPushButton* offer_;
    RoutePicker* picker_;
};

} // namespace linkleap
