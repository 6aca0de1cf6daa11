#pragma once

#include "solver/piece.h"
#include "solver/route_answer.h"
#include "solver/terrain.h"

#include <stop_token>

namespace linkleap {

/// A box that holds every route as short as `shortest`. Nothing if that is too large to flood.
std::optional<Rect> boxOfShortestRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest);

/// How many routes are as short as `shortest`, and differ in the cells landed on. On an endless plane it
/// gives up past a size limit, which a route of 50,000 moves always is.
RouteCount countRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                       const std::stop_token& stop = {});

/// How many cells are first reached by 0, 1, ... `depth` moves. On an endless plane it gives up past a size
/// limit, and then returns fewer counts.
std::vector<std::int64_t> countLayers(const Piece& piece, const Terrain& terrain, Point from,
                                      std::int64_t depth);

} // namespace linkleap
