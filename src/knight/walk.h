#pragma once

#include "knight/scene.h"
#include "solver/route.h"

#include <stop_token>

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
    /// Over par, but it has landed once on every square.
    Toured,
};

WalkStanding judgeWalk(const Scene& scene, std::int64_t par);

/// How to make par: keep so many of the jumps made, and go on to that square.
struct WalkHint {
    std::size_t jumpsToKeep = 0;
    Point next;

    friend bool operator==(const WalkHint&, const WalkHint&) = default;
};

/// Nothing if no route is found, or if the walk has made par already.
std::optional<WalkHint> findWalkHint(const Scene& scene, const std::stop_token& stop = {});

/// The jumps made by hand, as a route from the start.
Route routeWalked(const Scene& scene);

} // namespace linkleap
