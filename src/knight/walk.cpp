#include "knight/walk.h"

#include "knight/hand_tour.h"
#include "solver/routes/search.h"

namespace linkleap {
namespace {

bool walksATour(const Scene& scene) {
    std::set<Point> visited(scene.walk.begin(), scene.walk.end());
    visited.insert(scene.start);
    return scene.board && visited.size() == scene.walk.size() + 1 &&
           std::ssize(visited) == openSquareCount(scene);
}

} // namespace

WalkStanding judgeWalk(const Scene& scene, std::int64_t par) {
    const std::int64_t made = std::ssize(scene.walk);
    if (scene.walkEnd() == scene.target) {
        if (made == par) {
            return WalkStanding::SolvedAtPar;
        }
        return walksATour(scene) ? WalkStanding::Toured : WalkStanding::SolvedOverPar;
    }
    if (scene.landings().empty()) {
        return WalkStanding::Stuck;
    }
    return made < par ? WalkStanding::UnderWay : WalkStanding::PastPar;
}

std::optional<WalkHint> findWalkHint(const Scene& scene, const std::stop_token& stop) {
    const Terrain terrain = scene.terrain();
    const auto routeAfter = [&](std::size_t jumps) {
        const Point from = jumps == 0 ? scene.start : scene.walk[jumps - 1];
        return findRoute(scene.piece, terrain, from, scene.target, stop).route;
    };
    std::optional<Route> rest = routeAfter(0);
    if (!rest) {
        return std::nullopt;
    }
    // Each beginning of a shortest route is on one too, so the last good jump is found by halving.
    const std::int64_t par = rest->moveCount();
    std::size_t good = 0;
    for (std::size_t bad = scene.walk.size() + 1; bad - good > 1;) {
        const std::size_t middle = (good + bad) / 2;
        std::optional<Route> route = routeAfter(middle);
        if (route && route->moveCount() + static_cast<std::int64_t>(middle) == par) {
            good = middle;
            rest = std::move(route);
        } else {
            bad = middle;
        }
    }
    if (rest->legs().empty()) {
        return std::nullopt;
    }
    return WalkHint{good, rest->start() + rest->legs().front().step};
}

Route routeWalked(const Scene& scene) {
    Route route(scene.start);
    for (const Point square : scene.walk) {
        route.append(square - route.end());
    }
    return route;
}

} // namespace linkleap
