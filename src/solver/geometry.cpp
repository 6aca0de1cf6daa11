#include "solver/geometry.h"

#include <cstdlib>
#include <utility>

namespace linkleap {

Point bezout(Point vector) {
    Point factors{1, 0};
    Point nextFactors{0, 1};
    while (vector.y != 0) {
        const Coord quotient = vector.x / vector.y;
        vector = {vector.y, vector.x - quotient * vector.y};
        factors = std::exchange(nextFactors, factors - nextFactors * quotient);
    }
    return vector.x < 0 ? -factors : factors;
}

std::optional<Coord> timesAlong(Point vector, Point step) {
    // A cross product rejects most vectors without a division. It can overflow for a far vector, so it is
    // taken modulo 2^64, where parallel vectors still give zero. The last line makes the exact test.
    const auto wrapped = [](Coord value) { return static_cast<std::uint64_t>(value); };
    if (wrapped(step.x) * wrapped(vector.y) != wrapped(step.y) * wrapped(vector.x)) {
        return std::nullopt;
    }
    const Coord times = std::abs(step.x) > std::abs(step.y) ? vector.x / step.x : vector.y / step.y;
    return step * times == vector ? std::optional(times) : std::nullopt;
}

std::vector<Point> stepsOf(const Piece& piece) {
    std::vector<Point> steps;
    for (const Move& move : piece.moves) {
        for (Coord times = move.needsBounds() ? 1 : move.mostSteps(); times > 0 && move.step != Point{};
             --times) {
            steps.push_back(move.landing(times));
        }
        if (move.needsBounds() && move.step != Point{}) {
            steps.push_back(move.step);
        }
    }
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

Coord longestOf(std::span<const Point> steps) {
    Coord longest = 0;
    for (const Point step : steps) {
        longest = std::max(longest, kingLength(step));
    }
    return longest;
}

// Gift wrapping: there are few steps, and it needs no sorted copy of them.
std::vector<Point> hullOf(std::span<const Point> steps) {
    Point first;
    for (const Point step : steps) {
        first = std::min(first, step);
    }
    std::vector<Point> corners;
    corners.reserve(steps.size() + 1);
    Point corner = first;
    do {
        corners.push_back(corner);
        Point edge = -corner;
        Coord length = taxicabLength(edge);
        for (const Point step : steps) {
            const Point other = step - corner;
            // One to the right is better, or one in line and farther. A mask spares the processor a guess.
            const Coord isFarther = taxicabLength(other) > length ? 1 : 0;
            const Coord ifBetter = (cross(edge, other) - isFarther) >> 63;
            edge += {(other.x - edge.x) & ifBetter, (other.y - edge.y) & ifBetter};
            length += (taxicabLength(other) - length) & ifBetter;
        }
        corner += edge;
    } while (corner != first);
    return corners;
}

} // namespace linkleap
