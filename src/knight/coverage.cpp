#include "knight/coverage.h"

#include "solver/geometry.h"

#include <numeric>

namespace linkleap {

Coverage coverageOf(const Piece& piece) {
    using Shape = Coverage::Shape;
    const std::vector<Point> steps = stepsOf(piece);
    if (steps.empty()) {
        return {};
    }
    // The steps reach one square in `areas` of the plane or, if they lie on a line, one in `lengths` of it.
    Coord areas = 0;
    Coord lengths = 0;
    for (const Point step : steps) {
        lengths = std::gcd(lengths, std::gcd(step.x, step.y));
        for (const Point other : steps) {
            areas = std::gcd(areas, cross(step, other));
        }
    }
    if (areas == 0) {
        const bool bothWays = dot(steps.front(), steps.back()) < 0;
        return {bothWays ? Shape::Line : Shape::Ray,
                lengths,
                {steps.back(), bothWays ? steps.front() : steps.back()}};
    }
    // A step that has all the others on its left (or with -1, its right) is an edge of what they reach.
    const auto edge = [&](Coord sign) {
        return std::ranges::find_if(steps, [&](Point step) {
            return std::ranges::all_of(steps, [&](Point other) { return cross(step, other) * sign >= 0; });
        });
    };
    if (edge(1) == steps.end()) {
        return {Shape::Plane, areas};
    }
    return {cross(*edge(1), *edge(-1)) == 0 ? Shape::HalfPlane : Shape::Cone, areas, {*edge(1), *edge(-1)}};
}

} // namespace linkleap
