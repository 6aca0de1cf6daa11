#include "knight/search_replay.h"

#include "knight/distance_sampler.h"
#include "solver/breadth_first_search.h"
#include "solver/plane/corridor.h"

#include <numeric>

namespace linkleap {
namespace {

/// A corridor is searched to its end if it is no larger than POJ 3985's largest, which holds 1.6 million
/// squares. Any other search may well never finish, so it gives up sooner.
std::size_t mostSquaresFor(const Corridor& corridor, Pruning pruning) {
    constexpr std::size_t usually = 200'000;
    constexpr std::size_t inACorridor = 2'000'000;
    return pruning != Pruning::None && corridor.safeArea() < inACorridor ? inACorridor : usually;
}

SearchReplay::Outcome recordLayers(BreadthFirstSearch& search, Point target, std::size_t mostSquares,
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

std::vector<SearchReplay::Cut> cutsOf(const SearchReplay& replay, const TerrainMoves& moves,
                                      const std::function<bool(Point)>& isKept) {
    std::vector<SearchReplay::Cut> cuts;
    // A search that reaches the target makes no move from its last layer.
    const std::int64_t layers = replay.lastLayer() + (replay.route ? 0 : 1);
    for (std::int64_t layer = 0; layer < layers; ++layer) {
        for (std::size_t visit = layer == 0 ? 0 : replay.visitedBy(layer - 1);
             visit < replay.visitedBy(layer); ++visit) {
            for (const Point landing : moves.landingsFrom(replay.visited[visit])) {
                if (!isKept(landing)) {
                    cuts.push_back({replay.visited[visit], landing, layer + 1});
                }
            }
            if (cuts.size() > SearchReplay::mostCuts) {
                return {};
            }
        }
    }
    return cuts;
}

} // namespace

std::function<bool(Point)> keptBy(Pruning pruning, const Scene& scene) {
    return [pruning, start = scene.start,
            corridor = Corridor(stepsOf(scene.piece), scene.target - scene.start)](Point square) {
        return pruning == Pruning::None ||
               (pruning == Pruning::SafeCorridor ? corridor.safeHolds(square - start)
                                                 : corridor.narrowHolds(square - start));
    };
}

bool SearchReplay::contradicts(std::optional<std::int64_t> fewestMoves) const {
    return outcome != Outcome::TooLarge &&
           fewestMoves != (route ? std::optional(route->moveCount()) : std::nullopt);
}

DistanceField SearchReplay::firstLayers(Rect samples, int level) const {
    DistanceField layers(samples, DistanceField::unreachable);
    std::size_t visit = 0;
    for (std::int64_t layer = 0; layer <= lastLayer(); ++layer) {
        for (; visit < layerEnds[layer]; ++visit) {
            if (const Point sample = sampleOf(visited[visit], level);
                layers.at(sample) == DistanceField::unreachable) {
                layers.set(sample, layer);
            }
        }
    }
    return layers;
}

SearchReplay replaySearch(const Scene& scene, Pruning pruning, const std::stop_token& stop) {
    const Terrain terrain = scene.terrain();
    const Corridor corridor(stepsOf(scene.piece), scene.target - scene.start);
    BreadthFirstSearch search(scene.piece, terrain, scene.start);
    if (pruning != Pruning::None) {
        search.keepOnly(keptBy(pruning, scene));
    }
    SearchReplay replay;
    replay.layerEnds = {1};
    replay.outcome =
        recordLayers(search, scene.target, mostSquaresFor(corridor, pruning), replay.layerEnds, stop);
    replay.visited = search.visited();
    replay.visited.resize(replay.layerEnds.back()); // without a layer that was too large to finish
    replay.extent = std::accumulate(replay.visited.begin(), replay.visited.end(),
                                    Rect{scene.start, scene.start}, including);
    if (replay.outcome == SearchReplay::Outcome::Found) {
        replay.route = search.routeTo(scene.target);
    }
    if (pruning != Pruning::None && replay.outcome != SearchReplay::Outcome::TooLarge) {
        replay.cuts = cutsOf(replay, {scene.piece, terrain}, keptBy(pruning, scene));
    }
    return replay;
}

} // namespace linkleap
