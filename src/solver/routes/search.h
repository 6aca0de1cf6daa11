#pragma once

#include "solver/distance_field.h"
#include "solver/piece.h"
#include "solver/route_answer.h"
#include "solver/terrain.h"

#include <stop_token>

// The two questions that every mode asks: the shortest route, and the distance to everywhere.
namespace linkleap {

/// The route with the fewest moves. Its ends may be blocked cells, as a link's two tiles are,
/// except for a lame piece or a rider on an endless plane.
/// For `Piece::rook`, and on boards up to 256 x 256, it is also the shortest line among such routes.
RouteAnswer findRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                      const std::stop_token& stop = {});

/// The fewest moves from `from` to each cell of `window`, by routes that stay within it. For true distances
/// on an endless plane, ask a DistanceAtlas.
DistanceField measureDistances(const Piece& piece, const Terrain& terrain, Point from, Rect window,
                               const std::stop_token& stop = {});

} // namespace linkleap
