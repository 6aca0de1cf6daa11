#pragma once

#include "solver/distance_field.h"
#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <stop_token>

// Breadth-first search in flat arrays. It keeps no lines, so it is many times as fast as the general one.
namespace linkleap {

/// No flood on an endless plane covers more cells than this.
inline constexpr Coord largestFlood = 9'000'000;

/// The distances by routes that stay within `box`. With a target, which may be blocked, it stops on reaching
/// that. Whatever it did not get to settle is unknown.
DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop);

/// A shortest route to a cell that a flood reached. It keeps as near to the straight line as it can.
Route traceBack(const DistanceField& field, const Piece& piece, const Terrain& terrain, Point from, Point to);

/// The cells that one move can land on, sorted. With a `sign` of -1, those that it can have come from.
/// `alsoOpen` counts as open, but ends a slide.
std::vector<Point> landingsFrom(const Piece& piece, const Terrain& terrain, Point cell, Coord sign = 1,
                                std::optional<Point> alsoOpen = std::nullopt);

/// On an endless plane, some shortest route stays within this margin of any rectangle that holds its ends
/// and the blocked cells. docs/knight-solver.md has the proof.
constexpr Coord detourMargin(Coord longestStep) {
    return 13 * longestStep;
}

} // namespace linkleap
