#pragma once

#include "knight/route/route_picker.h"
#include "knight/strip_controls.h"

class QSlider;

namespace linkleap {

/// Gives the answer in words, and steps through the route.
class RouteStrip : public CaptionStrip {
    Q_OBJECT

public:
    RouteStrip(const ActivityContext& context, RouteBrowser& browser);

    /// The piece stands this many moves along the route. At 0 the whole route shows.
    std::int64_t step() const { return step_; }
    void stepBy(std::int64_t moves) { setStep(step_ + moves); }
    QList<QAction*> commands() const { return picker_->commands(); }

signals:
    void stepChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::int64_t moveCount() const { return finder_.route() != nullptr ? finder_.route()->moveCount() : 0; }
    std::int64_t movesPerNotch() const;
    void setStep(std::int64_t moves);
    void refresh();
    QString whichRoute() const;
    QString describeRoute(const Route& route) const;
    QString listMoves(const Route& route) const;

    SceneDocument& document_;
    const RouteFinder& finder_;
    RouteBrowser& browser_;
    std::int64_t step_ = 0;
    QSlider* slider_;
    QWidget* stepper_;
    QPushButton* offer_;
    RoutePicker* picker_;
};

} // namespace linkleap
