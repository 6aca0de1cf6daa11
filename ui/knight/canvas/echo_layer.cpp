#include "knight/canvas/echo_layer.h"

#include "shell/pieces/piece_diagram.h"
#include "solver/geometry.h"

#include <QPainter>

namespace linkleap {
namespace {

std::optional<QLineF> partWithin(const QLineF& line, const QRectF& box) {
    double enters = 0;
    double leaves = 1;
    for (const auto& [start, run, low, high] : {std::tuple(line.x1(), line.dx(), box.left(), box.right()),
                                                {line.y1(), line.dy(), box.top(), box.bottom()}}) {
        if (run != 0) {
            enters = std::max(enters, ((run > 0 ? low : high) - start) / run);
            leaves = std::min(leaves, ((run > 0 ? high : low) - start) / run);
        } else if (start < low || start > high) {
            return std::nullopt;
        }
    }
    return enters < leaves ? std::optional(QLineF(line.pointAt(enters), line.pointAt(leaves))) : std::nullopt;
}

/// The painter could clip instead, but Qt 6.4 writes no clipping into an SVG.
QList<QPolygonF> partsWithin(const QPolygonF& way, const QRectF& box) {
    QList<QPolygonF> parts;
    for (qsizetype corner = 1; corner < way.size() && !box.isEmpty(); ++corner) {
        if (const std::optional<QLineF> part = partWithin({way[corner - 1], way[corner]}, box)) {
            if (parts.isEmpty() || parts.last().last() != part->p1()) {
                parts += QPolygonF{part->p1()};
            }
            parts.last() += part->p2();
        }
    }
    return parts;
}

} // namespace

Rect echoedSquares(const Scene& scene) {
    Point depth;
    for (const Move& move : scene.piece.moves) {
        depth = {std::max(depth.x, std::abs(move.landing().x)),
                 std::max(depth.y, std::abs(move.landing().y))};
    }
    constexpr Coord deepest = 2;
    depth = {scene.wrap.x ? std::min(depth.x, deepest) : 0, scene.wrap.y ? std::min(depth.y, deepest) : 0};
    return {scene.squares().min - depth, scene.squares().max + depth};
}

Rect echoOn(const Stage& stage) {
    return stage.cellSize() >= smallestEchoedCell ? echoedSquares(stage.scene) : stage.scene.squares();
}

void paintEcho(const Stage& stage) {
    const Rect board = stage.scene.squares();
    if (echoOn(stage) == board) {
        return;
    }
    for (const Point place : echoOn(stage).intersected(stage.view())) {
        if (!board.contains(place)) {
            const bool isBlocked = stage.scene.blocked.contains(stage.moves.wrapped(place));
            stage.painter.fillRect(stage.camera.rectOf(place).adjusted(1, 1, -1, -1),
                                   isBlocked ? withAlpha(stoneColour(stage.theme), echoOpacity)
                                             : withAlpha(groundColour(stage.theme), echoOpacity));
            stage.note(Mark::Echo);
        }
    }
}

EchoedEnds echoedEnds(const Stage& stage, Point from, Point to) {
    if (!stage.scene.wrap.any()) {
        return {};
    }
    const auto& trace = stage.moves.between(from, to);
    if (!trace || trace->end == to) {
        return {};
    }
    const auto ifShown = [&](Point place) {
        return echoOn(stage).contains(place) && stage.shows(place) ? std::optional(place) : std::nullopt;
    };
    return {ifShown(from + to - trace->end), ifShown(trace->end)};
}

void paintAcrossEdges(const Stage& stage, const MoveTrace& trace, const QPolygonF& way,
                      const std::function<void(QPointF)>& paintEnd,
                      const std::function<void(const QPolygonF&)>& paintPart) {
    const Rect board = stage.scene.squares();
    if (!stage.scene.wrap.any() || board.contains(trace.end)) {
        paintEnd({});
        paintPart(way);
        return;
    }
    // A lap is one of the copies of the board that the straight line passes through.
    const auto shiftOf = [&](Point lap) {
        return stage.camera.centreOf({}) -
               stage.camera.centreOf({lap.x * board.width(), lap.y * board.height()});
    };
    const auto paintLap = [&](Point lap, Rect within) {
        const QRectF box = stage.camera.rectOf(within).intersected(stage.area.adjusted(-20, -20, 20, 20));
        std::ranges::for_each(partsWithin(way.translated(shiftOf(lap)), box), paintPart);
    };
    const Point last{floorDiv(trace.end.x - 1, board.width()), floorDiv(trace.end.y - 1, board.height())};
    const Rect echo = echoOn(stage);
    const bool showsWhole = echo.contains(trace.end);
    const double opacity = stage.painter.opacity();
    stage.painter.setOpacity(opacity * echoOpacity);
    if (showsWhole) {
        paintEnd({});
    }
    paintLap({}, echo);
    paintLap(last, echo);
    stage.painter.setOpacity(opacity);

    paintEnd(shiftOf(last));
    constexpr Coord mostLaps = 400;
    if (const Rect laps = Rect::spanning({}, last); !showsWhole && holdsAtMost(laps, mostLaps)) {
        for (const Point lap : laps) {
            paintLap(lap, board);
        }
    } else {
        paintLap({}, board);
        paintLap(last, board);
    }
}

} // namespace linkleap
