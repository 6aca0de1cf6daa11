#pragma once

#include "solver/point.h"

#include <vector>

namespace linkleap {

/// The fewest moves from one start to each cell of a window.
class DistanceField {
public:
    static constexpr std::int64_t unreachable = -1;
    static constexpr std::int64_t unknown = -2;

    DistanceField() = default;
    DistanceField(Rect window, std::int64_t fill) : window_(window), distances_(window.area(), fill) {}

    const Rect& window() const { return window_; }

    /// A number of moves, `unreachable` or `unknown`. Nothing is known outside the window.
    std::int64_t at(Point cell) const {
        return window_.contains(cell) ? distances_[window_.indexOf(cell)] : unknown;
    }
    bool reaches(Point cell) const { return at(cell) >= 0; }
    void set(Point cell, std::int64_t distance) { distances_[window_.indexOf(cell)] = distance; }

private:
    Rect window_{{0, 0}, {-1, -1}};
    std::vector<std::int64_t> distances_;
};

} // namespace linkleap
