#include "knight/search_replay.h"

#include "solver/flood.h"
#include "solver/plane/corridor.h"

#include <unordered_map>

namespace linkleap {
namespace {

constexpr std::size_t mostSquares = 200'000;
/// A rider on a large board tries thousands of landings from each square.
constexpr std::size_t mostLandings = 15'000'000;

} // namespace

bool SearchReplay::contradicts(std::optional<std::int64_t> fewestMoves) const {
    return outcome != Outcome::TooLarge &&
           fewestMoves != (route ? std::optional(route->moveCount()) : std::nullopt);
}

SearchReplay replaySearch(const Scene& scene, Pruning pruning, const std::stop_token& stop) {
    const Terrain terrain = scene.terrain();
    const Corridor corridor(stepsOf(scene.piece), scene.target - scene.start);
    const auto isKept = [&](Point square) {
        return pruning == Pruning::None ||
               (pruning == Pruning::SafeCorridor ? corridor.safeHolds(square - scene.start)
                                                 : corridor.narrowHolds(square - scene.start));
    };
    std::size_t tried = 0;
    SearchReplay replay;
    replay.visited = {scene.start};
    replay.layerEnds = {1};
    std::unordered_map<Point, Point, PointHash> cameFrom{{scene.start, scene.start}};
    for (std::size_t next = 0; !cameFrom.contains(scene.target);
         replay.layerEnds.push_back(replay.visited.size())) {
        for (; next < replay.layerEnds.back(); ++next) {
            if (replay.visited.size() > mostSquares || tried > mostLandings || stop.stop_requested()) {
                replay.visited.resize(replay.layerEnds.back());
                return replay;
            }
            const Point from = replay.visited[next];
            for (const Point square : landingsFrom(scene.piece, terrain, from)) {
                ++tried;
                if (isKept(square) && cameFrom.try_emplace(square, from).second) {
                    replay.visited.push_back(square);
                }
            }
        }
        if (next == replay.visited.size()) {
            replay.outcome = SearchReplay::Outcome::RanOut;
            return replay;
        }
    }
    std::vector<Point> backward;
    for (Point square = scene.target; square != scene.start; square = cameFrom[square]) {
        backward.push_back(square - cameFrom[square]);
    }
    replay.outcome = SearchReplay::Outcome::Found;
    replay.route = Route(scene.start);
    for (; !backward.empty(); backward.pop_back()) {
        replay.route->append(backward.back());
    }
    return replay;
}

} // namespace linkleap
