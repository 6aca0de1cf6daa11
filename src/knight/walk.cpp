#include "knight/walk.h"

namespace linkleap {

WalkStanding judgeWalk(const Scene& scene, std::int64_t par) {
    const std::int64_t made = std::ssize(scene.walk);
    if (scene.walkEnd() == scene.target) {
        return made == par ? WalkStanding::SolvedAtPar : WalkStanding::SolvedOverPar;
    }
    if (scene.landings().empty()) {
        return WalkStanding::Stuck;
    }
    return made < par ? WalkStanding::UnderWay : WalkStanding::PastPar;
}

Route routeWalked(const Scene& scene) {
    Route route(scene.start);
    for (const Point square : scene.walk) {
        route.append(square - route.end());
    }
    return route;
}

} // namespace linkleap
