#pragma once

#include "knight/canvas/move_layer.h"
#include "solver/route.h"

#include <span>

namespace linkleap {

inline constexpr double smallestNumberedStop = 14;

/// Of the disc on a stop of a route, and of the ring on a landing.
inline double discRadius(const Stage& stage) {
    return stage.cellSize() >= smallestNumberedStop ? std::clamp(stage.cellSize() * 0.29, 8.0, 20.0) : 2.5;
}
inline double ringRadius(const Stage& stage) {
    return discRadius(stage) * 1.1 + 2.5;
}

/// Numbered arrows where there is room for them, and otherwise a line. Moves past the first `made` are faint.
void paintRoute(const Stage& stage, const Route& route, std::int64_t made);
/// The legs of its lame leaps, and the squares that its rides pass.
Crossings crossingsOf(const Stage& stage, const Route& route);

/// Rings the squares where the piece may jump next, with an arrow to the one that is pointed at. A ring
/// leaves a number on its square in sight.
void paintLandings(const Stage& stage, Point from, std::span<const Point> landings);

/// Rings squares that have one meaning, which a figure's key gives.
void paintExplainedRings(const Stage& stage, std::span<const Point> squares, const QColor& colour,
                         const QString& meaning);

/// The move that a hint suggests.
void paintHint(const Stage& stage, Point from, Point to);

/// The number of the last move, whose own square the target's flag covers.
void paintLastNumber(const Stage& stage, const Route& route);

/// The target, and the piece where it stands with what hinders it there. The start is marked 0 once the piece
/// has left it.
void paintMarkers(const Stage& stage, Point piece, const QColor& flag);

} // namespace linkleap
