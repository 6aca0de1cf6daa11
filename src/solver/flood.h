#pragma once

#include "solver/distance_field.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <span>
#include <stop_token>

// Breadth-first search for leapers in flat arrays: several times as fast as the general one.
namespace linkleap {

/// The distances by routes that stay within `box`. With a target, which may be blocked, it stops after that
/// cell's layer. Whatever it did not get to settle is unknown.
DistanceField flood(std::span<const Point> steps, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop);

/// A shortest route to a cell that a flood reached. It keeps as near to the straight line as it can.
Route traceBack(const DistanceField& field, std::span<const Point> steps, Point from, Point to);

/// On an endless plane, some shortest route stays within this margin of any rectangle that holds its ends
/// and the blocked cells. docs/knight-solver.md has the proof.
constexpr Coord detourMargin(Coord longestStep) {
    return 13 * longestStep;
}

} // namespace linkleap
