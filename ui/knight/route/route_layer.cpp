#include "knight/route/route_layer.h"

#include "knight/canvas/echo_layer.h"
#include "knight/canvas/marks.h"
#include "knight/route_summary.h"
#include "knight/wording.h"
#include "shell/grid/route_painter.h"
#include "solver/geometry.h"

#include <QPainter>
#include <QPainterPath>

namespace linkleap {
namespace {

constexpr double shortestArrow = 20;
constexpr std::int64_t mostArrows = 300;
constexpr std::int64_t longestNumber = 10'000;
constexpr double faint = 0.28;

/// The part of a leg that is in view: `count` moves from `from`, after `before` moves of the route.
struct Stretch {
    Point from;
    Point step;
    std::int64_t before;
    std::int64_t count;
};

std::vector<Stretch> stretchesInView(const Stage& stage, const Route& route, std::int64_t splitAt) {
    std::vector<Stretch> stretches;
    // A move that crosses a joined edge may show anywhere.
    const Rect view = stage.scene.wrap.any() ? stage.scene.squares() : stage.view();
    Point corner = route.start();
    std::int64_t before = 0;
    for (const Route::Leg& leg : route.legs()) {
        if (const auto part = clipLeg(corner, leg, view.grown(kingLength(leg.step)))) {
            const Coord split = std::clamp(splitAt - before, part->first, part->second);
            for (const auto& [first, last] :
                 {std::pair(part->first, split), std::pair(split, part->second)}) {
                if (first < last) {
                    stretches.push_back({corner + leg.step * first, leg.step, before + first, last - first});
                }
            }
        }
        corner += leg.step * leg.count;
        before += leg.count;
    }
    return stretches;
}

double lineWidth(const Stage& stage) {
    return std::clamp(stage.cellSize() * 0.1, 3.0, 7.0);
}

QColor colourOf(const Stage& stage, const Stretch& stretch) {
    return jumpColour(stage, stretch.from, stretch.from + stretch.step);
}

double pixelsAlong(const Stage& stage, Point step) {
    return std::sqrt(static_cast<double>(dot(step, step))) * stage.cellSize();
}

// A short arrow is thinner, so that more than its head shows between two discs.
void paintJump(const Stage& stage, Point from, Point to, double stopRadius) {
    paintMove(stage, from, to, jumpColour(stage, from, to),
              std::clamp(pixelsAlong(stage, to - from) * 0.055, 2.5, lineWidth(stage)),
              to == stage.scene.target ? markerRadius(stage.cellSize()) : stopRadius);
}

void paintStop(const Stage& stage, double radius, Point place, const QColor& colour, std::int64_t number) {
    const QString text =
        number < longestNumber ? QString::number(number) : u'…' + QString::number(number).right(2);
    paintDisc(stage.painter, stage.camera.centreOf(place), radius, colour,
              stage.cellSize() >= smallestNumberedStop ? text : QString());
}

/// The stop that a move ends on. Across a joined edge, the echoes of both of its stops too.
void paintStops(const Stage& stage, double radius, Point from, Point to, std::int64_t number) {
    const QColor colour = jumpColour(stage, from, to);
    if (stage.shows(to)) {
        paintStop(stage, radius, to, colour, number);
    }
    const EchoedEnds echoes = echoedEnds(stage, from, to);
    for (const auto& [place, shown] : {std::pair(echoes.from, number - 1), {echoes.to, number}}) {
        if (place) {
            paintStop(stage, radius, *place, echoedStop, shown);
        }
    }
}

/// Calls `paint(from, to, number)` for each move, faintly for those past the first `made`.
template <class Paint>
void paintEachMove(const Stage& stage, const std::vector<Stretch>& stretches, std::int64_t made,
                   Paint paint) {
    for (const Stretch& stretch : stretches) {
        stage.painter.setOpacity(stretch.before < made ? 1 : faint);
        for (std::int64_t move = 1; move <= stretch.count; ++move) {
            const Point to = stretch.from + stretch.step * move;
            paint(to - stretch.step, to, stretch.before + move);
        }
    }
}

void paintLine(const Stage& stage, const std::vector<Stretch>& stretches, std::int64_t made) {
    constexpr double shortestPiece = 7;
    QPointF from;
    std::int64_t drawnTo = -1;
    for (const Stretch& stretch : stretches) {
        from = stretch.before == drawnTo ? from : stage.camera.centreOf(stretch.from);
        drawnTo = stretch.before + stretch.count;
        // Legs too short to see are drawn along with the next.
        const QLineF line(from, stage.camera.centreOf(stretch.from + stretch.step * stretch.count));
        if (line.length() >= shortestPiece || &stretch == &stretches.back()) {
            stage.painter.setOpacity(stretch.before < made ? 1 : faint);
            paintShaft(stage.painter, line, colourOf(stage, stretch), 4);
            from = line.p2();
        }
    }
    // A long leg that is wholly in view gets a label, such as "1,200 × (2,1)".
    stage.painter.setOpacity(1);
    for (const Stretch& stretch : stretches) {
        const QLineF line(stage.camera.centreOf(stretch.from),
                          stage.camera.centreOf(stretch.from + stretch.step * stretch.count));
        constexpr int showingBesideLabel = 90;
        if (line.length() <= showingBesideLabel || !stage.area.contains(line.p1()) ||
            !stage.area.contains(line.p2())) {
            continue;
        }
        const QString text = Wording::leg({stretch.step, stretch.count});
        if (line.length() >
            std::min(240, stage.painter.fontMetrics().horizontalAdvance(text) + showingBesideLabel)) {
            paintLabel(stage.painter, text, line.center(), stage.clear, colourOf(stage, stretch), Qt::white);
        }
    }
}

} // namespace

void paintRoute(const Stage& stage, const Route& route, std::int64_t made) {
    const std::vector<Stretch> stretches = stretchesInView(stage, route, made);
    std::int64_t moves = 0;
    double longest = 0;
    double radius = discRadius(stage);
    for (const Stretch& stretch : stretches) {
        moves += stretch.count;
        longest = std::max(longest, pixelsAlong(stage, stretch.step));
        radius = std::min(radius, std::max(8.0, pixelsAlong(stage, stretch.step) * 0.19));
    }
    stage.painter.save();
    if (moves <= mostArrows && longest >= shortestArrow) {
        paintEachMove(stage, stretches, made,
                      [&](Point from, Point to, auto) { paintJump(stage, from, to, radius); });
        paintEachMove(stage, stretches, made, std::bind_front(paintStops, std::cref(stage), radius));
    } else if (stage.scene.wrap.any() && moves <= std::int64_t{longestWalk}) {
        // Across joined edges, equal moves in a row need not make one straight line.
        paintEachMove(stage, stretches, made, [&](Point from, Point to, auto) {
            paintMove(stage, from, to, jumpColour(stage, from, to), 4);
        });
    } else {
        paintLine(stage, stretches, made);
    }
    stage.painter.restore();
}

Crossings crossingsOf(const Stage& stage, const Route& route) {
    Crossings crossings;
    if (stage.cellSize() < shortestArrow) {
        return crossings;
    }
    for (const Stretch& stretch : stretchesInView(stage, route, 0)) {
        for (std::int64_t move = 0; move < stretch.count; ++move) {
            const Point from = stretch.from + stretch.step * move;
            const auto& trace = stage.moves.between(from, from + stretch.step);
            if (!trace) {
                continue;
            }
            const Point step = trace->move.step;
            for (const Point leg : trace->legs) {
                crossings.emplace(stage.moves.wrapped(leg), trace->move.bends() ? trace->move.corner : step);
            }
            for (Point place = from + trace->move.landing(); place != trace->end; place += step) {
                if (const Point square = stage.moves.wrapped(place); stage.shows(square)) {
                    crossings.emplace(square, step);
                }
            }
        }
    }
    return crossings;
}

void paintLandings(const Stage& stage, Point from, std::span<const Point> landings) {
    const double cell = stage.cellSize();
    // A rider on a large torus has thousands, and finding the move behind each would take too long.
    const bool inColours = !stage.scene.wrap.any() || std::ssize(landings) <= mostArrows;
    for (const Point square : landings) {
        if (square == stage.pointed) {
            paintJump(stage, from, square, discRadius(stage));
        }
        if (!stage.shows(square)) {
            continue;
        }
        const QColor colour = inColours ? jumpColour(stage, from, square) : stage.theme.accent;
        const QPointF centre = stage.camera.centreOf(square);
        if (square == stage.scene.target) {
            paintRing(stage.painter, centre, markerRadius(cell) * 1.16, colour, stage.theme);
        } else if (cell >= smallestNumberedStop) {
            paintRing(stage.painter, centre, ringRadius(stage), colour, stage.theme);
        } else {
            paintDisc(stage.painter, centre, std::max(1.5, cell * 0.17), colour);
        }
        stage.note(Mark::Landing);
    }
}

void paintExplainedRings(const Stage& stage, std::span<const Point> squares, const QColor& colour,
                         const QString& meaning) {
    for (const Point square : squares) {
        if (stage.shows(square)) {
            paintRing(stage.painter, stage.camera.centreOf(square), ringRadius(stage), colour, stage.theme);
            stage.explain(meaning, [colour, &theme = stage.theme](QPainter& painter, QPointF centre) {
                paintRing(painter, centre, 9, colour, theme);
            });
        }
    }
}

void paintHint(const Stage& stage, Point from, Point to) {
    if (stage.shows(to)) {
        const double radius = markerRadius(stage.cellSize());
        const QColor amber(0xE0, 0x8A, 0x00);
        paintMove(stage, from, to, amber, lineWidth(stage), radius);
        paintRing(stage.painter, stage.camera.centreOf(to), radius * 1.05, amber, stage.theme);
    }
}

void paintLastNumber(const Stage& stage, const Route& route) {
    if (route.moveCount() > 0 && route.moveCount() < longestNumber &&
        stage.cellSize() >= smallestNumberedStop && stage.shows(route.end())) {
        const double radius = markerRadius(stage.cellSize());
        const Point from = route.end() - route.legs().back().step;
        const auto& trace = stage.moves.between(from, route.end());
        // On the side away from the arrowhead.
        const double across = trace && trace->move.step.x < 0 ? -radius : radius;
        paintDisc(stage.painter, stage.camera.centreOf(route.end()) + QPointF(across, -radius) * 0.9,
                  std::max(8.0, radius * 0.48), jumpColour(stage, from, route.end()),
                  QString::number(route.moveCount()));
    }
}

void paintMarkers(const Stage& stage, Point piece, const QColor& flag) {
    const Scene& scene = stage.scene;
    const double radius = markerRadius(stage.cellSize());
    paintHindrances(stage, piece);
    if (piece != scene.start && stage.shows(scene.start)) {
        paintDisc(stage.painter, stage.camera.centreOf(scene.start), std::max(5.0, discRadius(stage)),
                  QColor(0x39, 0x46, 0x4B),
                  stage.cellSize() >= smallestNumberedStop ? Wording::number(0) : QString());
    }
    if (stage.shows(scene.target)) {
        stage.note(Mark::Target);
        paintFlag(stage.painter, stage.camera.centreOf(scene.target),
                  radius * (piece == scene.target ? 1.2 : 1), flag, stage.theme);
    }
    if (stage.shows(piece)) {
        stage.note(piece == scene.start ? Mark::Start : Mark::Piece);
        paintPieceToken(stage.painter, stage.camera.centreOf(piece),
                        radius * (piece == scene.target ? 0.9 : 1), scene.piece, stage.theme);
    }
}

} // namespace linkleap
