#pragma once

#include "knight/canvas/stage.h"
#include "knight/route_web.h"

namespace linkleap {

/// No more of a web's jumps than this are drawn at once. The most used are kept.
inline constexpr std::size_t mostDrawnJumps = 4000;

/// Every shortest route at once. The more of them make a move, the thicker its line, and a disc counts those
/// that land on its square. The moves to and from the square that is pointed at stand out.
void paintRouteWeb(const Stage& stage, const RouteWeb& web);

} // namespace linkleap
