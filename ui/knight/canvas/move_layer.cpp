#include "knight/canvas/move_layer.h"

#include "knight/canvas/echo_layer.h"
#include "knight/canvas/marks.h"
#include "knight/route_summary.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace linkleap {
namespace {

constexpr double smallestDetailedCell = 10;

/// Whether the straight line between two squares is all there is to draw of a move.
bool movesStraight(const Scene& scene) {
    return !scene.wrap.any() && !scene.piece.hops() && !scene.piece.bends() &&
           std::ranges::none_of(scene.piece.moves, &Move::lame);
}

/// In pixels, and straight on past any joined edge.
QPolygonF wayOf(const Stage& stage, const MoveTrace& trace) {
    QPolygonF way{stage.camera.centreOf(trace.start)};
    for (const Point leg : trace.legs) {
        way += stage.camera.centreOf(leg);
    }
    const QPointF end = stage.camera.centreOf(trace.end);
    if (trace.hurdle && stage.cellSize() >= smallestDetailedCell) {
        // An arch from the square before the hurdle to the one behind it, upward where it can be.
        constexpr int parts = 12;
        const QPointF hurdle = stage.camera.centreOf(*trace.hurdle);
        const QPointF step = stage.camera.centreOf(*trace.hurdle + trace.move.step) - hurdle;
        const QPointF aside = QPointF(step.y(), -step.x()) * (step.x() < 0 ? -0.5 : 0.5) *
                              (stage.cellSize() / QLineF({}, step).length());
        for (int part = *trace.hurdle - trace.move.step == trace.start ? 1 : 0; part < parts; ++part) {
            const double share = static_cast<double>(part) / parts;
            way += hurdle + step * (2 * share - 1) + aside * std::sin(share * std::numbers::pi);
        }
        if (*trace.hurdle + trace.move.step != trace.end) {
            way += hurdle + step;
        }
    }
    way += end;
    return way;
}

/// Takes so many pixels off the end, but leaves a line.
void shorten(QPolygonF& way, double pixels) {
    for (;; way.removeLast()) {
        QLineF last(way[way.size() - 2], way.last());
        if (last.length() > pixels || way.size() == 2) {
            last.setLength(std::max(last.length() - pixels, 1.0));
            way.last() = last.p2();
            return;
        }
        pixels -= last.length();
    }
}

void paintWay(const Stage& stage, const MoveTrace& trace, const QColor& colour, double width,
              std::optional<double> gap) {
    QPainter& painter = stage.painter;
    QPolygonF way = wayOf(stage, trace);
    if (gap) {
        shorten(way, *gap + 3);
    }
    if (way.size() == 2 && !stage.scene.wrap.any()) {
        const QLineF line(way.first(), way.last());
        gap ? paintArrow(painter, line, colour, width, width * 3) : paintShaft(painter, line, colour, width);
        return;
    }
    const QPointF tip = way.last();
    if (gap) {
        shorten(way, width * 3);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintAcrossEdges(
        stage, trace, way,
        [&](QPointF shift) {
            paintArrow(painter, QLineF(way.last(), tip).translated(shift), colour, width, width * 3);
        },
        [&](const QPolygonF& part) {
            for (const auto& [ink, edge, cap] :
                 {std::tuple(withAlpha(Qt::white, 0.92), 1.4, Qt::FlatCap), {colour, 0, Qt::RoundCap}}) {
                painter.setPen(QPen(ink, width + 2 * edge, Qt::SolidLine, cap, Qt::RoundJoin));
                painter.drawPolyline(part);
            }
        });
}

void paintHurdleOf(const Stage& stage, const MoveTrace& trace, const QColor& colour) {
    if (trace.hurdle && stage.cellSize() >= smallestDetailedCell) {
        if (const Point square = stage.moves.wrapped(*trace.hurdle); stage.shows(square)) {
            paintHurdleMark(stage.painter, stage.camera.centreOf(square), stage.cellSize(), colour);
            stage.note(Mark::Hurdle);
        }
    }
}

void paintShutMove(const Stage& stage, const MoveTrace& trace) {
    QPainter& painter = stage.painter;
    const double radius = std::min(stage.cellSize() * 0.3, 20.0);
    QPolygonF way = wayOf(stage, trace);
    const QPointF landing = way.last();
    shorten(way, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const auto inDashes = [&](const auto& draw) {
        for (const QPen& pen : {QPen(withAlpha(stage.theme.card, 0.7), 3.6),
                                QPen(stage.theme.danger, 1.8, Qt::DashLine, Qt::FlatCap)}) {
            painter.setPen(pen);
            draw();
        }
    };
    paintAcrossEdges(
        stage, trace, way,
        [&](QPointF shift) { inDashes([&] { painter.drawEllipse(landing + shift, radius, radius); }); },
        [&](const QPolygonF& part) { inDashes([&] { painter.drawPolyline(part); }); });
    if (trace.blocker) {
        paintCross(painter, stage.camera.centreOf(stage.moves.wrapped(*trace.blocker)), stage.cellSize(),
                   stage.theme);
        stage.note(Mark::ShutMove);
    }
}

} // namespace

QColor jumpColour(const Stage& stage, Point from, Point to) {
    const Piece& piece = stage.scene.piece;
    if (!stage.scene.wrap.any()) {
        return moveColour(stepBehind(piece, to - from));
    }
    const auto& trace = stage.moves.between(from, to);
    return moveColour(trace ? trace->move.landing() : to - from);
}

void paintMove(const Stage& stage, Point from, Point to, const QColor& colour, double width,
               std::optional<double> gap) {
    QPainter& painter = stage.painter;
    const MoveTrace straight{{}, from, to};
    const MoveTrace trace =
        movesStraight(stage.scene) ? straight : stage.moves.between(from, to).value_or(straight);
    paintHurdleOf(stage, trace, colour);
    paintWay(stage, trace, colour, width, gap);
    for (const Point leg : trace.legs) {
        if (const Point square = stage.moves.wrapped(leg); stage.cellSize() >= 18 && stage.shows(square)) {
            paintLegMark(painter, stage.camera.centreOf(square), stage.cellSize(), colour);
            stage.note(Mark::Leg);
        }
    }
}

void paintHindrances(const Stage& stage, Point from) {
    if (stage.cellSize() < smallestDetailedCell || !stage.shows(from)) {
        return;
    }
    stage.painter.save();
    for (const MoveTrace& trace : stage.moves.legsAndHurdlesFrom(from)) {
        if (trace.isOpen()) {
            paintHurdleOf(stage, trace, moveColour(trace.move.step));
        } else {
            paintShutMove(stage, trace);
        }
    }
    if (stage.pointed) {
        const auto& trace = stage.moves.between(from, *stage.pointed);
        if (trace && !trace->isOpen() && trace->hindrance != Hindrance::Landing) {
            paintShutMove(stage, *trace);
        }
    }
    stage.painter.restore();
}

void paintCutMove(const Stage& stage, Point from, Point to) {
    if (stage.cellSize() >= smallestDetailedCell && stage.shows(from) && stage.shows(to)) {
        stage.painter.save();
        paintShutMove(stage, stage.moves.between(from, to).value_or(MoveTrace{{}, from, to}));
        paintCross(stage.painter, stage.camera.centreOf(to), stage.cellSize() * 0.6, stage.theme);
        stage.painter.restore();
        stage.note(Mark::CutMove);
    }
}

void paintLegMark(QPainter& painter, QPointF centre, double cell, const QColor& colour) {
    const double half = std::clamp(cell * 0.1, 3.5, 7.0);
    useInk(painter, QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin), Qt::white);
    painter.drawRect(boxAround(centre, half));
}

void paintHurdleMark(QPainter& painter, QPointF centre, double cell, const QColor& colour) {
    paintDisc(painter, centre, std::min(cell * 0.15, 9.0), colour);
}

void paintCross(QPainter& painter, QPointF centre, double cell, const Theme& theme) {
    const double arm = std::min(cell * 0.17, 11.0);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ink, width] : {std::pair(theme.card, arm * 0.45 + 3), {theme.danger, arm * 0.45}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF diagonal : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            painter.drawLine(centre - diagonal, centre + diagonal);
        }
    }
}

} // namespace linkleap
