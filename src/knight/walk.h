#pragma once

#include "knight/scene.h"
#include "solver/route.h"

namespace linkleap {

/// How the jumps made by hand compare with par, the fewest that reach the target.
enum class WalkStanding : std::uint8_t {
    UnderWay,
    /// Par's moves have been made, and the piece is not on the target.
    PastPar,
    /// The piece is not on the target, and has nowhere to land.
    Stuck,
    SolvedAtPar,
    SolvedOverPar,
};

WalkStanding judgeWalk(const Scene& scene, std::int64_t par);

/// The jumps made by hand, as a route from the start.
Route routeWalked(const Scene& scene);

} // namespace linkleap
