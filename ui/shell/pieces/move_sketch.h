#pragma once

#include "shell/grid/camera.h"
#include "shell/style/theme.h"
#include "solver/piece.h"

#include <QPainter>

namespace linkleap {

/// What a move may be made for.
enum class MoveUse : std::uint8_t { Any, NoCapture, OnlyCapture };

struct MoveInks {
    QColor move;
    /// The inside of a hollow mark, and the outline of a leg.
    QColor paper;
    QColor leg;
    QColor hurdle;
};

/// The mark on a square that a move lands on: a disc, a ring if it cannot capture, or a cross if it must.
void paintLandingMark(QPainter& painter, QPointF centre, double radius, MoveUse use, const MoveInks& inks);

/// Draws one move in a piece's diagram. All of its sizes are in proportion to a cell's.
class MoveSketch {
public:
    MoveSketch(QPainter& painter, const Camera& camera, const Move& move, MoveUse use, const MoveInks& inks)
        : painter_(painter), camera_(camera), move_(move), use_(use), inks_(inks), cell_(camera.cellSize()) {}

    /// As far as `range` cells from the piece.
    void paintWay(Coord range) const;
    void paintLegs() const;
    void paintLanding() const;

private:
    QPointF at(Coord steps) const { return camera_.centreOf(move_.landing(steps)); }
    QRectF around(QPointF centre, double cells) const { return boxAround(centre, cell_ * cells); }
    QPen pen(double cells) const;
    void paintDot(Coord steps, double cells) const;
    void paintSlide(Coord range) const;

    QPainter& painter_;
    const Camera& camera_;
    Move move_;
    MoveUse use_;
    MoveInks inks_;
    double cell_;
};

} // namespace linkleap
