#pragma once

#include "solver/distance_field.h"
#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <stop_token>

// Breadth-first search in flat arrays. It keeps only distances, and not the way to each cell, so it is many
// times as fast as BreadthFirstSearch.
namespace linkleap {

/// No flood on an endless plane covers more cells than this.
inline constexpr Coord largestFlood = 9'000'000;

/// The distances by routes that stay within `box`. With a target, which may be blocked, it stops after the
/// layer that reaches it. If it stops early, the cells not yet reached are unknown. Where edges are joined,
/// the box must be the whole board.
DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target = std::nullopt, const std::stop_token& stop = {});

/// A shortest route to a cell that a flood reached. It keeps as near to the straight line as it can.
Route traceBack(const DistanceField& field, const Piece& piece, const Terrain& terrain, Point from, Point to);

} // namespace linkleap
