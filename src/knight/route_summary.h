#pragma once

#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <optional>

namespace linkleap {

/// How often the route makes each move, the most used first.
std::vector<Route::Leg> tallyMoves(const Route& route);

/// The route with each move that crosses a joined edge going straight on, so that its steps are the piece's.
Route unwrapped(const Route& route, const Piece& piece, const Terrain& terrain);

/// Where the route stands after that many of its moves.
Point squareAfter(const Route& route, std::int64_t moves);

/// The least rectangle round the squares that it lands on.
Rect extentOf(const Route& route);

/// The first and last k from 0 to the leg's count for which `corner` + k steps is within `view`. Whole
/// numbers keep this exact where pixels could not be.
std::optional<std::pair<Coord, Coord>> clipLeg(Point corner, Route::Leg leg, Rect view);

/// The first landing of the piece's move that makes this jump, which for a rider may be several steps long.
Point stepBehind(const Piece& piece, Point jump);

} // namespace linkleap
