#pragma once

#include "shell/grid/camera.h"
#include "shell/style/theme.h"
#include "solver/piece.h"

#include <QPainter>

namespace linkleap {

/// Draws one move in a piece's diagram. All of its sizes are in proportion to a cell's.
class MoveSketch {
public:
    MoveSketch(QPainter& painter, const Camera& camera, const Move& move, QColor colour)
        : painter_(painter), camera_(camera), move_(move), colour_(colour), cell_(camera.cellSize()) {}

    void paintWay(Coord range, const Theme& theme) const;
    void paintLanding() const;

private:
    QPointF at(Coord steps) const { return camera_.centreOf(move_.step * steps); }
    QRectF around(QPointF centre, double cells) const { return boxAround(centre, cell_ * cells); }
    QPen pen(double cells) const;
    void paintDot(Coord steps, double cells) const;
    void paintSlide(Coord range, const Theme& theme) const;

    QPainter& painter_;
    const Camera& camera_;
    Move move_;
    QColor colour_;
    double cell_;
};

} // namespace linkleap
