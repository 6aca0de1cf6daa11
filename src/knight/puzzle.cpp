#include "knight/puzzle.h"

#include "knight/notation.h"
#include "knight/route_summary.h"
#include "solver/flood.h"
#include "solver/geometry.h"
#include "solver/moves.h"
#include "solver/random.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"

#include <array>

namespace linkleap {
namespace {

struct ParRange {
    std::int64_t least;
    std::int64_t most;
};

struct Recipe {
    Coord side;
    int blockedPercent;
    ParRange par;
    /// The fewer shortest routes there are, the less luck helps.
    std::int64_t mostRoutes;
    /// How many moves longer the route must be than the straight distance suggests.
    std::int64_t leastDetour;
};

constexpr auto recipes =
    std::to_array<Recipe>({{7, 6, {3, 4}, 12, 1}, {9, 12, {5, 7}, 4, 2}, {12, 16, {8, 11}, 2, 5}});

const Recipe& recipeOf(PuzzleLevel level) {
    return recipes[static_cast<std::size_t>(level)];
}

Piece dealPiece(PuzzleLevel level, Random& random) {
    constexpr std::array easy{"N", "N", "NF", "WA", "DF"};
    constexpr std::array medium{"N", "Z", "C", "hrNW", "fhNbW", "hlN", "vNsD"};
    if (level != PuzzleLevel::Hard) {
        return std::get<Piece>(
            parseBetza(level == PuzzleLevel::Easy ? random.pick(easy) : random.pick(medium)));
    }
    Piece piece; // a lopsided one, whose moves cannot simply be taken back
    for (const auto moves = static_cast<std::size_t>(random.between(4, 6)); piece.moves.size() < moves;) {
        piece.moves.push_back({{random.between(-3, 3), random.between(-3, 3)}});
        piece = normalised(std::move(piece));
    }
    return piece;
}

/// Gives the scene a square board, a start and blocked squares.
void layOutBoard(Scene& scene, Coord side, int blockedPercent, Random& random) {
    scene.board = {side, side};
    scene.start = {random.between(1, side), random.between(1, side)};
    for (const Point square : scene.squares()) {
        if (random.below(100) < blockedPercent && square != scene.start) {
            scene.blocked.insert(square);
        }
    }
}

/// Picks a target that makes a fair puzzle of the scene, if it has one.
bool placeTarget(Scene& scene, const Recipe& recipe, Random& random) {
    const Terrain terrain = scene.terrain();
    const DistanceField field = flood(scene.piece, terrain, scene.squares(), scene.start);
    const Coord longest = std::max<Coord>(1, longestOf(stepsOf(scene.piece)));
    std::vector<Point> candidates;
    for (const Point square : scene.squares()) {
        const Coord straight = (kingLength(square - scene.start) + longest - 1) / longest;
        if (field.at(square) >= std::max(recipe.par.least, straight + recipe.leastDetour) &&
            field.at(square) <= recipe.par.most && straight > 1) {
            candidates.push_back(square);
        }
    }
    random.shuffle(candidates);
    for (const Point square : candidates) {
        const Route route = *findRoute(scene.piece, terrain, scene.start, square).route;
        if (countRoutes(scene.piece, terrain, route).routes <= recipe.mostRoutes) {
            scene.target = square;
            return true;
        }
    }
    return false;
}

/// Adds to `traits` each shortest route that begins with `path`. `isGreedy` says that so far it has always
/// landed as near to the target as it could.
void inspectRoutes(const TerrainMoves& moves, const DistanceField& distances, Point target,
                   const std::vector<Point>& path, bool isGreedy, PuzzleTraits& traits) {
    if (path.back() == target) {
        const Route route = Route::through(path);
        traits.yieldsToGreed = traits.yieldsToGreed || isGreedy;
        for (const Route::Leg& leg : route.legs()) {
            traits.longestRun = std::max(traits.longestRun, static_cast<int>(leg.count));
        }
        for (const Route::Leg& uses : tallyMoves(route)) {
            traits.mostRepeats = std::max(traits.mostRepeats, static_cast<int>(uses.count));
        }
        return;
    }
    const auto gapFrom = [target](Point square) { return dot(target - square, target - square); };
    std::vector<Point> landings = moves.landingsFrom(path.back());
    std::erase_if(landings, [&](Point square) { return std::ranges::count(path, square) > 0; });
    for (const Point landing : landings) {
        if (distances.at(landing) == std::ssize(path) && distances.at(landing) <= distances.at(target)) {
            const bool isNearest = gapFrom(landing) == gapFrom(std::ranges::min(landings, {}, gapFrom));
            std::vector<Point> longer = path;
            longer.push_back(landing);
            inspectRoutes(moves, distances, target, longer, isGreedy && isNearest, traits);
        }
    }
}

} // namespace

Scene dealPuzzle(PuzzleId id) {
    const Recipe& recipe = recipeOf(id.level);
    Random random(std::uint64_t{id.seed} * recipes.size() + static_cast<std::uint64_t>(id.level));
    while (true) {
        Scene scene;
        scene.puzzle = id;
        scene.piece = dealPiece(id.level, random);
        layOutBoard(scene, recipe.side, recipe.blockedPercent, random);
        if (placeTarget(scene, recipe, random)) {
            return scene;
        }
    }
}

std::optional<Scene> dealPuzzleFor(const Scene& own, PuzzleId id) {
    constexpr int attempts = 200;
    constexpr int mostExtraPercent = 35; // a rider needs a fuller board before its routes grow long
    const Recipe& recipe = recipeOf(id.level);
    const Coord side = std::max(recipe.side, 2 * longestOf(stepsOf(own.piece)) + 2);
    Random random(id.seed);
    std::optional<Scene> longest;
    std::int64_t longestPar = 1;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Scene scene;
        scene.piece = own.piece;
        scene.notation = own.notation;
        scene.puzzle = {id.level, id.seed, true};
        layOutBoard(scene, side, recipe.blockedPercent + attempt * mostExtraPercent / attempts, random);
        if (placeTarget(scene, recipe, random)) {
            return scene;
        }
        const DistanceField field = flood(scene.piece, scene.terrain(), scene.squares(), scene.start);
        for (const Point square : scene.squares()) {
            if (field.at(square) > longestPar && field.at(square) <= recipe.par.most) {
                longestPar = field.at(square);
                longest = scene.with(&Scene::target, square);
            }
        }
    }
    return longest;
}

PuzzleTraits PuzzleTraits::of(const Scene& scene) {
    const Terrain terrain = scene.terrain();
    PuzzleTraits traits;
    inspectRoutes({scene.piece, terrain}, flood(scene.piece, terrain, scene.squares(), scene.start),
                  scene.target, {scene.start}, true, traits);
    return traits;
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
