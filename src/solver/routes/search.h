#pragma once

#include "solver/piece.h"
#include "solver/route_answer.h"
#include "solver/terrain.h"

#include <stop_token>

namespace linkleap {

/// The route with the fewest moves. Its ends may be blocked cells, as a link's two tiles are,
/// except for a lame piece or a rider on an endless plane.
/// For `Piece::rook`, and on boards up to 256 x 256, it is also the shortest line among such routes.
RouteAnswer findRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                      const std::stop_token& stop = {});

/// The part of `findRoute` for where the general search would be slow or endless. It asks the open plane
/// first, and searches only when the terrain gets in that answer's way. It may give any shortest route.
RouteAnswer findPieceRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                           const std::stop_token& stop);

} // namespace linkleap
