#include "knight/puzzle_choice.h"

#include "knight/puzzle.h"
#include "solver/moves.h"
#include "solver/routes/search.h"

#include <array>
#include <map>

namespace linkleap {
namespace {

/// Follows every shortest route from the start, and notes what they are like.
class RouteInspector {
public:
    explicit RouteInspector(const Scene& scene)
        : target_(scene.target), terrain_(scene.terrain()), moves_(scene.piece, terrain_),
          distances_(measureDistances(scene.piece, terrain_, scene.start, scene.squares())),
          path_{scene.start} {
        goOn(true);
    }

    PuzzleTraits traits;

private:
    Coord gapFrom(Point square) const { return dot(target_ - square, target_ - square); }

    void goOn(bool isGreedy) {
        if (path_.back() == target_) {
            noteRoute(isGreedy);
            return;
        }
        std::vector<Point> landings = moves_.landingsFrom(path_.back());
        std::erase_if(landings, [this](Point square) { return std::ranges::count(path_, square) > 0; });
        for (const Point landing : landings) {
            if (distances_.at(landing) == std::ssize(path_) &&
                distances_.at(landing) <= distances_.at(target_)) {
                const auto isNearer = [&](Point other) { return gapFrom(other) < gapFrom(landing); };
                path_.push_back(landing);
                goOn(isGreedy && std::ranges::none_of(landings, isNearer));
                path_.pop_back();
            }
        }
    }

    void noteRoute(bool isGreedy) {
        traits.yieldsToGreed = traits.yieldsToGreed || isGreedy;
        std::map<Point, std::int64_t> uses;
        const Route route = Route::through(path_);
        for (const Route::Leg& leg : route.legs()) {
            traits.longestRun = std::max(traits.longestRun, static_cast<int>(leg.count));
            traits.mostRepeats = std::max(traits.mostRepeats, static_cast<int>(uses[leg.step] += leg.count));
        }
    }

    Point target_;
    Terrain terrain_;
    TerrainMoves moves_;
    DistanceField distances_;
    std::vector<Point> path_;
};

} // namespace

PuzzleTraits PuzzleTraits::of(const Scene& scene) {
    return RouteInspector(scene).traits;
}

Scene dealWorthwhilePuzzle(PuzzleId first) {
    constexpr std::array mostRepeats{2, 3, 4}; // by level, whose pars are at most 4, 7 and 11
    constexpr int longestRun = 2;
    for (PuzzleId id = first;; ++id.seed) {
        Scene scene = dealPuzzle(id);
        const PuzzleTraits traits = PuzzleTraits::of(scene);
        if (!traits.yieldsToGreed && traits.longestRun <= longestRun &&
            traits.mostRepeats <= mostRepeats[static_cast<std::size_t>(id.level)]) {
            return scene;
        }
    }
}

} // namespace linkleap
