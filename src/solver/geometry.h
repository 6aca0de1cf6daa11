#pragma once

#include "solver/piece.h"

#include <optional>
#include <span>
#include <vector>

// Whole-number geometry of steps. Products stay within 64 bits when one factor is a step.
namespace linkleap {

/// Positive when `b` lies to the left of `a`.
constexpr Coord cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// The length of a vector in king's moves.
constexpr Coord kingLength(Point vector) {
    return std::max({vector.x, -vector.x, vector.y, -vector.y});
}

/// From 0 to modulus - 1, also for a negative value.
constexpr Coord floorMod(Coord value, Coord modulus) {
    const Coord rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

constexpr Coord floorDiv(Coord value, Coord divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The smallest rectangle that holds both.
constexpr Rect including(Rect rect, Point cell) {
    return {Rect::spanning(rect.min, cell).min, Rect::spanning(rect.max, cell).max};
}

/// The cell of the rectangle that is nearest.
constexpr Point clamped(Point cell, Rect into) {
    return {std::clamp(cell.x, into.min.x, into.max.x), std::clamp(cell.y, into.min.y, into.max.y)};
}

/// Whether the rectangle has at most `cells` cells. Safe where its area would overflow.
constexpr bool holdsAtMost(Rect rect, Coord cells) {
    return rect.width() <= cells / rect.height();
}

/// A vector whose dot product with `vector` is the greatest common divisor of that one's components.
Point bezout(Point vector);

/// The whole number k, of either sign, for which `vector` is k steps.
std::optional<Coord> timesAlong(Point vector, Point step);

/// The piece's steps, sorted, without repeats and without the null step. A limited rider gives each of its
/// lengths, so R2 gives the steps of WD. A bent rider gives its shortest move and the step that it repeats,
/// so a mix of these makes each of its moves, and perhaps more.
std::vector<Point> stepsOf(const Piece& piece);

/// The greatest `kingLength` of the steps.
Coord longestOf(std::span<const Point> steps);

/// The corners of the convex hull of the steps and the origin, anticlockwise.
std::vector<Point> hullOf(std::span<const Point> steps);

} // namespace linkleap
