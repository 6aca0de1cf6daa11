#pragma once

#include "solver/geometry.h"

#include <cmath>

namespace linkleap {

/// Cells near the segment from the origin to a target, measured in longest steps.
class Corridor {
public:
    Corridor(std::span<const Point> steps, Point target)
        : x_(static_cast<double>(target.x)), y_(static_cast<double>(target.y)) {
        for (const Point step : steps) {
            longestSquared_ = std::max(longestSquared_, static_cast<double>(dot(step, step)));
        }
    }

    static constexpr double safeSteps = 4;

    double longestStep() const { return std::sqrt(longestSquared_); }

    /// A little more than the cells that `safeHolds`.
    double safeArea() const {
        const double width = 2 * safeSteps * longestStep() + 1;
        return width * (std::sqrt(lengthSquared()) + width);
    }

    /// Within four steps of the segment. By the Steinitz lemma the moves of any route can be put in an
    /// order that stays here, so on an empty board it loses no distance.
    bool safeHolds(Point cell) const {
        const double part = lengthSquared() > 0 ? std::clamp(along(cell) / lengthSquared(), 0.0, 1.0) : 0;
        const double dx = static_cast<double>(cell.x) - part * x_;
        const double dy = static_cast<double>(cell.y) - part * y_;
        return dx * dx + dy * dy <= safeSteps * safeSteps * longestSquared_ + roundingRoom;
    }

    /// One step to each side, with nothing behind the start or past the target. This is the pruning of the
    /// well-known solution to POJ 3985, and it does lose routes.
    bool narrowHolds(Point cell) const {
        const double aside = x_ * static_cast<double>(cell.y) - y_ * static_cast<double>(cell.x);
        return along(cell) >= 0 && along(cell) <= lengthSquared() &&
               aside * aside <= longestSquared_ * lengthSquared();
    }

private:
    static constexpr double roundingRoom = 0.01;

    double lengthSquared() const { return x_ * x_ + y_ * y_; }
    double along(Point cell) const {
        return x_ * static_cast<double>(cell.x) + y_ * static_cast<double>(cell.y);
    }

    double x_;
    double y_;
    double longestSquared_ = 0;
};

} // namespace linkleap
