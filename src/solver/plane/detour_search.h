#pragma once

#include "solver/plane/blockage.h"
#include "solver/plane/open_plane.h"
#include "solver/route_answer.h"

namespace linkleap {

/// On an endless plane, some shortest route stays within this margin of any rectangle that holds its ends
/// and the blocked cells. docs/maintainers/knight-solver.md has the proof.
constexpr Coord detourMargin(Coord longestStep) {
    return 13 * longestStep;
}

/// Checking a leg against this many blocked cells takes about as long as trying one step.
inline constexpr std::int64_t blocksPerStepOfWork = 64;

/// The shortest route round the blocked cells of an endless plane, at any distance. It works inward from
/// both ends, guided by the open plane, until a route of that plane between them meets nothing.
///
/// Neither end may be blocked. It gives up after about `budget` steps of work.
RouteAnswer findDetour(OpenPlane& plane, const Blockage& blockage, Point from, Point to, std::int64_t budget,
                       const std::stop_token& stop);

} // namespace linkleap
