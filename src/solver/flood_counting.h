#pragma once

#include "solver/piece.h"
#include "solver/route.h"
#include "solver/route_count.h"
#include "solver/terrain.h"

#include <stop_token>

// Counting within a box that is small enough to flood.
namespace linkleap {

/// How many routes within `box` are as short as `shortest`, and differ in the cells landed on.
RouteCount countRoutesInBox(const Piece& piece, const Terrain& terrain, Rect box, const Route& shortest,
                            const std::stop_token& stop);

/// How many cells are first reached by 0, 1, ... `depth` moves within `box`.
std::vector<std::int64_t> countLayersInBox(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                                           std::int64_t depth);

} // namespace linkleap
