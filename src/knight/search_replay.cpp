#include "knight/search_replay.h"

#include "solver/breadth_first_search.h"
#include "solver/plane/corridor.h"

namespace linkleap {
namespace {

constexpr std::size_t mostSquares = 200'000;

SearchReplay::Outcome recordLayers(BreadthFirstSearch& search, Point target,
                                   std::vector<std::size_t>& layerEnds, const std::stop_token& stop) {
    while (!search.hasReached(target)) {
        if (!search.advance(mostSquares)) {
            return SearchReplay::Outcome::RanOut;
        }
        if (search.visitedCount() > mostSquares || stop.stop_requested()) {
            return SearchReplay::Outcome::TooLarge;
        }
        layerEnds.push_back(search.visitedCount());
    }
    return SearchReplay::Outcome::Found;
}

} // namespace

bool SearchReplay::contradicts(std::optional<std::int64_t> fewestMoves) const {
    return outcome != Outcome::TooLarge &&
           fewestMoves != (route ? std::optional(route->moveCount()) : std::nullopt);
}

SearchReplay replaySearch(const Scene& scene, Pruning pruning, const std::stop_token& stop) {
    const Terrain terrain = scene.terrain();
    const Corridor corridor(stepsOf(scene.piece), scene.target - scene.start);
    BreadthFirstSearch search(scene.piece, terrain, scene.start);
    if (pruning != Pruning::None) {
        search.keepOnly([&](Point square) {
            return pruning == Pruning::SafeCorridor ? corridor.safeHolds(square - scene.start)
                                                    : corridor.narrowHolds(square - scene.start);
        });
    }
    SearchReplay replay;
    replay.layerEnds = {1};
    replay.outcome = recordLayers(search, scene.target, replay.layerEnds, stop);
    replay.visited = search.visited();
    replay.visited.resize(replay.layerEnds.back()); // without a layer that was too large to finish
    if (replay.outcome == SearchReplay::Outcome::Found) {
        replay.route = search.routeTo(scene.target);
    }
    return replay;
}

} // namespace linkleap
