#pragma once

#include "knight/canvas/move_layer.h"
#include "solver/route.h"

#include <span>

namespace linkleap {

/// Numbered arrows where there is room for them, and otherwise a line. Moves past the first `made` are faint.
void paintRoute(const Stage& stage, const Route& route, std::int64_t made);
/// The legs of its lame leaps, and the squares that its rides pass.
Crossings crossingsOf(const Stage& stage, const Route& route);

/// Rings the squares where the piece may jump next, with an arrow to the one that is pointed at. A ring
/// leaves a number on its square in sight.
void paintLandings(const Stage& stage, Point from, std::span<const Point> landings);

/// The same rings in one colour, and with no arrow.
void paintRings(const Stage& stage, std::span<const Point> squares, const QColor& colour);

/// The move that a hint suggests.
void paintHint(const Stage& stage, Point from, Point to);

/// The number of the last move, whose own square the target's flag covers.
void paintLastNumber(const Stage& stage, const Route& route);

/// The two edges of the directions in which the piece can go.
void paintConeEdges(const Stage& stage);
/// A dot on each of the squares.
void paintReachable(const Stage& stage, std::span<const Point> squares);
/// A pale flag on the square that is offered in place of the target.
void paintOffer(const Stage& stage, Point square);

/// The target, and the piece where it stands with what hinders it there. The start is marked 0 once the piece
/// has left it.
void paintMarkers(const Stage& stage, Point piece, const QColor& flag);

/// A few words beside a square, on the side away from `avoid`.
void paintCallout(const Stage& stage, Point square, Point avoid, const QString& text, const QColor& plate);

} // namespace linkleap
