#pragma once

#include "solver/piece.h"
#include "solver/route_answer.h"
#include "solver/terrain.h"

#include <stop_token>

namespace linkleap {

/// How many routes over an endless plane are as short as `shortest`, where they cover too much of it to
/// flood. It gives up past a size limit.
RouteCount countFarRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                          const std::stop_token& stop);

} // namespace linkleap
