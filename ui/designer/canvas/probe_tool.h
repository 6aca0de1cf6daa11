#pragma once

#include "designer/canvas/design_canvas.h"
#include "shell/background.h"
#include "solver/distance_field.h"
#include "solver/route_answer.h"

namespace linkleap {

/// One tile picked shades every cell by the moves needed to get there. A second shows their link.
class ProbeTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    ProbeTool(DesignDocument& document, DesignCanvas& canvas, Background& solver);

    std::optional<Pair> pair() const;
    /// The answers, once they have come.
    const std::optional<DistanceField>& field() const { return field_; }
    const std::optional<RouteAnswer>& answer() const { return answer_; }

    bool press(const Press& press) override;
    void reset() override;
    bool hasPicked(Point cell) const override { return std::ranges::count(picked_, cell) > 0; }
    std::vector<Point> aimAt(Point cell) const override;
    Qt::CursorShape pointerAt(Point cell) const override;
    void paint(QPainter& painter) const override;
    QString hint() const override;

private:
    void ask();
    void paintField(QPainter& painter) const;
    void paintCounts(QPainter& painter, Rect cells) const;

    DesignDocument& document_;
    DesignCanvas& canvas_;
    Background& solver_;
    Question question_;
    std::vector<Point> picked_;
    std::optional<DistanceField> field_;
    std::optional<RouteAnswer> answer_;
};

} // namespace linkleap
