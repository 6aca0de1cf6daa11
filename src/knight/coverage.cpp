#include "knight/coverage.h"

#include "solver/invariant.h"

namespace linkleap {

Coverage coverageOf(const Piece& piece) {
    using Shape = Coverage::Shape;
    const std::vector<Point> steps = stepsOf(piece);
    if (steps.empty()) {
        return {};
    }
    const Coord oneIn = sparsenessOf(steps);
    if (std::ranges::all_of(steps, [&](Point step) { return cross(step, steps.front()) == 0; })) {
        const bool bothWays = dot(steps.front(), steps.back()) < 0;
        return {bothWays ? Shape::Line : Shape::Ray,
                oneIn,
                {steps.back(), bothWays ? steps.front() : steps.back()}};
    }
    // A step that has all the others on its left (or with -1, its right) is an edge of what they reach.
    const auto edge = [&](Coord sign) {
        return std::ranges::find_if(steps, [&](Point step) {
            return std::ranges::all_of(steps, [&](Point other) { return cross(step, other) * sign >= 0; });
        });
    };
    if (edge(1) == steps.end()) {
        return {Shape::Plane, oneIn};
    }
    return {cross(*edge(1), *edge(-1)) == 0 ? Shape::HalfPlane : Shape::Cone, oneIn, {*edge(1), *edge(-1)}};
}

} // namespace linkleap
