#pragma once

#include "solver/piece.h"
#include "solver/route.h"

namespace linkleap {

/// How often the route makes each move, the most used first.
std::vector<Route::Leg> tallyMoves(const Route& route);

/// Where the route stands after that many of its moves.
Point squareAfter(const Route& route, std::int64_t moves);

/// The least rectangle round the squares that it lands on.
Rect extentOf(const Route& route);

/// The step of the piece's move that makes this jump, which for a rider may be several steps long.
Point stepBehind(const Piece& piece, Point jump);

} // namespace linkleap
