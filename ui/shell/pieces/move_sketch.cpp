#include "shell/pieces/move_sketch.h"

#include "solver/moves.h"

#include <QPainterPath>

namespace linkleap {

void paintLandingMark(QPainter& painter, QPointF centre, double radius, MoveUse use, const MoveInks& inks) {
    if (use == MoveUse::OnlyCapture) {
        const double arm = radius * 0.8;
        for (const auto& [ink, width] : {std::pair(inks.paper, radius * 0.8), {inks.move, radius * 0.45}}) {
            useInk(painter, QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
            painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
        }
    } else if (use == MoveUse::NoCapture) {
        useInk(painter, QPen(inks.move, radius * 0.36), inks.paper);
        painter.drawEllipse(boxAround(centre, radius * 0.85));
    } else {
        useInk(painter, Qt::NoPen, inks.move);
        painter.drawEllipse(boxAround(centre, radius));
    }
}

void MoveSketch::paintWay(Coord range) const {
    if (move_.slides) {
        paintSlide(range);
        return;
    }
    QPolygonF way{camera_.centreOf({})};
    for (const Point leg : legsOf(move_)) {
        way += camera_.centreOf(leg);
    }
    way += at(1);
    painter_.setPen(isPlainLeap(move_) ? QPen(withAlpha(inks_.move, 0.35), cell_ * 0.035) : pen(0.06));
    painter_.drawPolyline(way);
}

void MoveSketch::paintLegs() const {
    useInk(painter_, QPen(inks_.leg, std::max(0.7, cell_ * 0.05)), inks_.paper);
    for (const Point leg : legsOf(move_)) {
        painter_.drawRect(around(camera_.centreOf(leg), 0.16));
    }
}

void MoveSketch::paintLanding() const {
    if (!move_.slides || move_.hop == Hop::Grasshopper) {
        paintDot(move_.slides ? 2 : 1, move_.slides ? 0.22 : 0.33);
    }
}

QPen MoveSketch::pen(double cells) const {
    return {inks_.move, std::max(1.0, cell_ * cells), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void MoveSketch::paintDot(Coord steps, double cells) const {
    const double radius = std::max(use_ == MoveUse::Any ? 0 : 0.25, cells) * cell_;
    paintLandingMark(painter_, at(steps), std::max(radius, 1.5), use_, inks_);
}

// A hop is shown with its hurdle one step away.
void MoveSketch::paintSlide(Coord range) const {
    const Coord most = move_.hop == Hop::Grasshopper ? 2 : move_.mostSteps();
    Coord shown = 1;
    while (shown < most && kingLength(move_.landing(shown + 1)) <= range) {
        ++shown;
    }
    const QPointF along = (at(1) - at(0)) * (cell_ / QLineF(at(0), at(1)).length());
    const QPointF aside(along.y(), -along.x());
    QPainterPath way(camera_.centreOf({}));
    way.lineTo(at(0));
    if (move_.hops()) {
        painter_.fillRect(around(at(1), 0.22), inks_.hurdle);
        way.lineTo(at(1) - along * 0.5);
        way.cubicTo(at(1) - along * 0.5 + aside * 0.62, at(1) + along * 0.5 + aside * 0.62,
                    at(1) + along * 0.5);
    }
    way.lineTo(at(shown));
    const QPointF end = at(shown) + along * 0.42;
    if (move_.hop != Hop::Grasshopper) {
        way.lineTo(shown < most ? end - along * 0.2 : end);
        if (shown == most) {
            way.moveTo(end + aside * 0.26);
            way.lineTo(end - aside * 0.26);
        }
    }
    painter_.strokePath(way, pen(isStraightSlide(move_) ? 0.12 : 0.09));
    // The arrowhead stands for the last landing that is shown.
    for (Coord steps = move_.hops() ? 2 : 1; steps <= (shown < most ? shown - 1 : shown); ++steps) {
        paintDot(steps, 0.18);
    }
    if (shown < most) {
        useInk(painter_, Qt::NoPen, inks_.move);
        const QPointF neck = end - along * 0.66;
        painter_.drawPolygon(QPolygonF({end, neck + aside * 0.32, neck - aside * 0.32}));
    }
}

} // namespace linkleap
