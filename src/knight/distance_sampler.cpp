#include "knight/distance_sampler.h"

#include "solver/invariant.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace linkleap {
namespace {

constexpr std::int64_t searchAllowance = 200'000;
constexpr Coord widestExhaustiveView = 512;

double distanceSquared(Point a, Point b) {
    const auto dx = static_cast<double>(a.x - b.x);
    const auto dy = static_cast<double>(a.y - b.y);
    return dx * dx + dy * dy;
}

} // namespace

DistanceSampler::DistanceSampler(const Scene& scene)
    : atlas_(scene.piece, scene.terrain(), scene.start), squares_(scene.squares()), start_(scene.start) {
    for (Point step : latticeSteps(scene.piece, scene.terrain())) {
        while (step.y != 0) { // Euclid's algorithm on the y parts
            lowest_ = std::exchange(step, lowest_ - step * (lowest_.y / step.y));
        }
        columns_ = std::gcd(columns_, step.x);
        lowest_ = lowest_.y < 0 ? -lowest_ : lowest_;
        lowest_.x = columns_ > 0 ? floorMod(lowest_.x, columns_) : lowest_.x;
    }
}

std::int64_t DistanceSampler::distanceTo(Point square, const std::stop_token& stop) {
    atlas_.allowSearch(searchAllowance);
    return squares_.contains(square) ? atlas_.distanceTo(square, stop) : DistanceField::unreachable;
}

// Some square of the rectangle that a whole-number mix of the steps leads to. Such squares lie on every
// `lowest_.y`-th row, `columns_` apart, and the rows repeat after `columns_` of them.
std::optional<Point> DistanceSampler::latticeSquareIn(Rect squares) const {
    if (squares.isEmpty() || squares.contains(start_)) {
        return squares.isEmpty() ? std::nullopt : std::optional(start_);
    }
    if (squares.min == squares.max || (columns_ == 1 && lowest_.y == 1)) {
        return squares.min;
    }
    const Rect offsets{squares.min - start_, squares.max - start_};
    Coord row = lowest_.y > 0 ? -floorDiv(-offsets.min.y, lowest_.y) : 0;
    if (columns_ == 0 && lowest_.x != 0) { // one slanting line: skip to where it comes in at the side
        row = std::max(row, -floorDiv(lowest_.x > 0 ? -offsets.min.x : offsets.max.x, std::abs(lowest_.x)));
    }
    for (Coord tries = std::max<Coord>(columns_, 1); tries > 0 && lowest_.y * row <= offsets.max.y;
         --tries, ++row) {
        Point offset = lowest_ * (columns_ > 0 ? floorMod(row, columns_) : row);
        offset = {columns_ > 0 ? offsets.min.x + floorMod(offset.x - offsets.min.x, columns_) : offset.x,
                  lowest_.y * row};
        if (offsets.contains(offset)) {
            return start_ + offset;
        }
    }
    return std::nullopt;
}

DistanceField DistanceSampler::sample(Rect samples, int level, const std::stop_token& stop) {
    atlas_.allowSearch(searchAllowance);
    DistanceField field(samples, DistanceField::unknown);
    for (auto at = samples.begin(); at != samples.end() && !stop.stop_requested(); ++at) {
        const auto square = latticeSquareIn(squaresOf({*at, *at}, level).intersected(squares_));
        field.set(*at, square ? atlas_.distanceTo(*square, stop) : DistanceField::unreachable);
    }
    return field;
}

Surroundings DistanceSampler::surround(Point target, Rect view, const std::stop_token& stop) {
    constexpr Coord close = 5;
    Surroundings found;
    for (const Point square : Rect{target, target}.grown(close)) {
        if (distanceSquared(square, target) <= close * close + 1 && distanceTo(square, stop) > 0) {
            found.reachable.push_back(square);
        }
    }
    view = view.intersected(squares_);
    const auto scan = [&](Rect squares, int level) {
        atlas_.allowSearch(searchAllowance);
        for (const Point at : samplesOf(squares, level)) {
            const auto square = latticeSquareIn(squaresOf({at, at}, level).intersected(view));
            if (square &&
                (!found.nearest ||
                 distanceSquared(*square, target) < distanceSquared(*found.nearest, target)) &&
                !stop.stop_requested() && atlas_.distanceTo(*square, stop) > 0) {
                found.nearest = square;
            }
        }
    };
    scan(Rect{target, target}.grown(longestMove).intersected(view), 0);
    for (Rect squares = view; !squares.isEmpty();) {
        const Coord side = std::max(squares.width(), squares.height());
        const auto level =
            static_cast<int>(std::bit_width(static_cast<std::uint64_t>((side - 1) / widestExhaustiveView)));
        scan(squares, level);
        if (level == 0 || !found.nearest) {
            break;
        }
        squares = Rect{*found.nearest, *found.nearest}.grown(side / 16).intersected(view);
    }
    return found;
}

} // namespace linkleap
