#pragma once

#include "solver/plane/blockage.h"
#include "solver/plane/wedge.h"
#include "solver/route.h"
#include "solver/terrain.h"

// The open plane says how often to make each step. These put the steps in an order.
namespace linkleap {

/// All of one step and then all of the next, the most used first.
Route arrangeInLegs(Point from, std::span<const Point> steps, const Uses& uses);

/// Move by move, as near to the straight line as open cells allow. Nothing if that gets stuck, though
/// another order may not.
std::optional<Route> arrangeAlongLine(Point from, std::span<const Point> steps, Uses uses,
                                      const Terrain& terrain);

struct Collision {
    Point cell;
    Point step;
};

/// The route's first step that is shut, and where that would land, in time that does not depend on its
/// length.
std::optional<Collision> firstCollision(const Route& route, const Blockage& blockage);

} // namespace linkleap
