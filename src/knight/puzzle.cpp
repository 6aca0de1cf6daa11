#include "knight/puzzle.h"

#include "knight/notation.h"
#include "solver/geometry.h"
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

/// Picks a target that makes a fair puzzle of the scene, if it has one.
bool placeTarget(Scene& scene, const Recipe& recipe, Random& random) {
    const Terrain terrain = scene.terrain();
    const DistanceField field = measureDistances(scene.piece, terrain, scene.start, scene.squares());
    const Coord longest = longestOf(stepsOf(scene.piece));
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

} // namespace

Scene dealPuzzle(PuzzleId id) {
    const Recipe& recipe = recipeOf(id.level);
    Random random(std::uint64_t{id.seed} * recipes.size() + static_cast<std::uint64_t>(id.level));
    while (true) {
        Scene scene;
        scene.puzzle = id;
        scene.piece = dealPiece(id.level, random);
        scene.board = {recipe.side, recipe.side};
        scene.start = {random.between(1, recipe.side), random.between(1, recipe.side)};
        for (const Point square : scene.squares()) {
            if (random.below(100) < recipe.blockedPercent && square != scene.start) {
                scene.blocked.insert(square);
            }
        }
        if (placeTarget(scene, recipe, random)) {
            return scene;
        }
    }
}

} // namespace linkleap
