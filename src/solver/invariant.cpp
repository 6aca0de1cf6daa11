#include "solver/invariant.h"

#include <numeric>

namespace linkleap {

Coord sparsenessOf(std::span<const Point> steps) {
    Coord areas = 0;
    Coord lengths = 0;
    for (const Point step : steps) {
        lengths = std::gcd(lengths, std::gcd(step.x, step.y));
        for (const Point other : steps) {
            areas = std::gcd(areas, cross(step, other));
        }
    }
    return areas != 0 ? areas : lengths;
}

std::vector<Point> latticeSteps(const Piece& piece, const Terrain& terrain) {
    std::vector<Point> steps = stepsOf(piece);
    const Rect board = terrain.bounds().value_or(Rect{});
    if (terrain.wrap().x) {
        steps.push_back({board.width(), 0});
    }
    if (terrain.wrap().y) {
        steps.push_back({0, board.height()});
    }
    return steps;
}

// The least modulus divides the sparseness, and is a prime's power. One of the two weights is then prime to
// it, and can be scaled to 1.
std::optional<Invariant> invariantBetween(const Piece& piece, const Terrain& terrain, Point from, Point to) {
    const std::vector<Point> steps = latticeSteps(piece, terrain);
    const Coord sparseness = sparsenessOf(steps);
    for (Coord modulus = 2; modulus <= sparseness; ++modulus) {
        for (Coord size = 0; sparseness % modulus == 0 && size <= modulus / 2; ++size) {
            for (const Point weights : {Point{1, size}, {1, -size}, {size, 1}, {-size, 1}}) {
                const Invariant sum{weights, modulus};
                if (sum.at(from) != sum.at(to) &&
                    std::ranges::all_of(steps, [&](Point step) { return sum.at(step) == 0; })) {
                    return sum;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace linkleap
