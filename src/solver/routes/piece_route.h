#pragma once

#include "solver/routes/search.h"

namespace linkleap {

/// `findRoute` where the general search would be slow or endless. It asks the open plane first, and
/// searches only when the terrain gets in that answer's way. Any shortest route may be the one it gives.
RouteAnswer findPieceRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                           const std::stop_token& stop);

} // namespace linkleap
