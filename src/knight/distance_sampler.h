#pragma once

#include "knight/scene.h"
#include "solver/plane/distance_atlas.h"

namespace linkleap {

/// At level n a *sample* stands for 2^n x 2^n squares, and sample 0,0 starts at square 0,0.
constexpr Point sampleOf(Point square, int level) {
    return {square.x >> level, square.y >> level};
}

constexpr Rect samplesOf(Rect squares, int level) {
    return {sampleOf(squares.min, level), sampleOf(squares.max, level)};
}

constexpr Rect squaresOf(Rect samples, int level) {
    const Coord side = Coord{1} << level;
    return {samples.min * side, samples.max * side + Point{side - 1, side - 1}};
}

/// What to show of a target that is out of reach.
struct Surroundings {
    /// The reachable squares close round it.
    std::vector<Point> reachable;
    /// The reachable square in view that is nearest to it, other than the start.
    std::optional<Point> nearest;
};

/// True distances from a scene's start, for a view at any zoom. One thread at a time may use it.
class DistanceSampler {
public:
    explicit DistanceSampler(const Scene& scene);

    std::int64_t distanceTo(Point square, const std::stop_token& stop);

    /// For each sample, the distance to one of its squares: one on the piece's lattice, if it has any.
    /// A fixed corner would show a colour-bound piece as reaching everything or nothing.
    DistanceField sample(Rect samples, int level, const std::stop_token& stop);

    /// A view of more than 512 squares a side is searched near the target, and elsewhere by samples.
    Surroundings surround(Point target, Rect view, const std::stop_token& stop);

private:
    std::optional<Point> latticeSquareIn(Rect squares) const;

    DistanceAtlas atlas_;
    Rect squares_;
    Point start_;
    // The steps span the same lattice as (columns_, 0) and lowest_. Either is 0 when they lie on one line.
    Coord columns_ = 0;
    Point lowest_;
};

} // namespace linkleap
