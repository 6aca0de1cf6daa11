#pragma once

#include "solver/point.h"

#include <optional>
#include <unordered_set>
#include <vector>

namespace linkleap {

/// Where a piece may stand: an endless plane or a rectangle, less its blocked cells.
class Terrain {
public:
    /// An endless plane.
    Terrain() = default;
    explicit Terrain(Rect bounds) : bounds_(bounds), blockedInBounds_(bounds.area()) {}

    const std::optional<Rect>& bounds() const { return bounds_; }

    bool isOpen(Point cell) const {
        return bounds_ ? bounds_->contains(cell) && !blockedInBounds_[bounds_->indexOf(cell)]
                       : !blockedOnPlane_.contains(cell);
    }

    /// The blocked cells of an endless plane. Empty when there are bounds.
    const std::unordered_set<Point, PointHash>& blockedOnPlane() const { return blockedOnPlane_; }

    /// A cell outside the bounds is never open, so blocking one changes nothing.
    void block(Point cell) {
        if (!bounds_) {
            blockedOnPlane_.insert(cell);
        } else if (bounds_->contains(cell)) {
            blockedInBounds_[bounds_->indexOf(cell)] = true;
        }
    }

private:
    std::optional<Rect> bounds_;
    std::vector<bool> blockedInBounds_;
    std::unordered_set<Point, PointHash> blockedOnPlane_;
};

} // namespace linkleap
