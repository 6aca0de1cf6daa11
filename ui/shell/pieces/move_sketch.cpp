#include "shell/pieces/move_sketch.h"

#include "shell/pieces/piece_diagram.h"
#include "solver/moves.h"

#include <QPainterPath>

namespace linkleap {

void MoveSketch::paintWay(Coord range, const Theme& theme) const {
    if (move_.slides) {
        paintSlide(range, theme);
        return;
    }
    QPolygonF way{at(0)};
    for (const Point leg : legsOf(move_)) {
        way += camera_.centreOf(leg);
    }
    way += at(1);
    painter_.setPen(move_.lame ? pen(0.06) : QPen(withAlpha(colour_, 0.35), cell_ * 0.035));
    painter_.drawPolyline(way);
    painter_.setBrush(groundColour(theme));
    for (const Point leg : legsOf(move_)) {
        painter_.setPen(QPen(theme.text, std::max(0.7, cell_ * 0.05)));
        painter_.drawRect(around(camera_.centreOf(leg), 0.16));
    }
}

void MoveSketch::paintLanding() const {
    if (!move_.slides || move_.hop == Hop::Grasshopper) {
        paintDot(move_.slides ? 2 : 1, move_.slides ? 0.22 : 0.33);
    }
}

QPen MoveSketch::pen(double cells) const {
    return {colour_, std::max(1.0, cell_ * cells), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void MoveSketch::paintDot(Coord steps, double cells) const {
    useInk(painter_, Qt::NoPen, colour_);
    painter_.drawEllipse(around(at(steps), std::max(cells, 1.5 / cell_)));
}

// A hop is shown with its hurdle one step away.
void MoveSketch::paintSlide(Coord range, const Theme& theme) const {
    const Coord most = move_.hop == Hop::Grasshopper ? 2 : move_.mostSteps();
    const Coord shown = std::min(most, range / kingLength(move_.step));
    const QPointF along = (at(1) - at(0)) * (cell_ / QLineF(at(0), at(1)).length());
    const QPointF aside(along.y(), -along.x());
    QPainterPath way(at(0));
    if (move_.hops()) {
        painter_.fillRect(around(at(1), 0.22), stoneColour(theme));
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
    painter_.strokePath(way, pen(move_.hops() ? 0.09 : 0.12));
    // The arrowhead stands for the last landing that is shown.
    for (Coord steps = move_.hops() ? 2 : 1; steps <= (shown < most ? shown - 1 : shown); ++steps) {
        paintDot(steps, 0.18);
    }
    if (shown < most) {
        useInk(painter_, Qt::NoPen, colour_);
        const QPointF neck = end - along * 0.66;
        painter_.drawPolygon(QPolygonF({end, neck + aside * 0.32, neck - aside * 0.32}));
    }
}

} // namespace linkleap
