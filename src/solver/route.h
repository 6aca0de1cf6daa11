#pragma once

#include "solver/point.h"

#include <span>
#include <vector>

namespace linkleap {

/// The moves of a piece, in order. Equal moves in a row are stored once, so a far route stays small.
class Route {
public:
    /// `count` moves, each by `step`. For a slide, `step` is the whole way that it went.
    struct Leg {
        Point step;
        std::int64_t count = 0;

        friend bool operator==(const Leg&, const Leg&) = default;
    };

    explicit Route(Point start = {}) : start_(start), end_(start) {}

    /// By way of these cells, of which the first is the start.
    static Route through(std::span<const Point> stops);

    void append(Point step, std::int64_t count = 1);

    Point start() const { return start_; }
    Point end() const { return end_; }
    std::int64_t moveCount() const { return moveCount_; }
    const std::vector<Leg>& legs() const { return legs_; }

    /// Every cell stood on, both ends included: a link's corners. It takes memory for each move.
    std::vector<Point> stops() const;

    friend bool operator==(const Route&, const Route&) = default;

private:
    Point start_;
    Point end_;
    std::int64_t moveCount_ = 0;
    std::vector<Leg> legs_;
};

} // namespace linkleap
