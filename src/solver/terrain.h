#pragma once

#include "solver/geometry.h"

#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

namespace linkleap {

/// Which opposite edges of a rectangle are joined: one pair makes a cylinder, and both a torus.
struct Wrap {
    /// The left and the right.
    bool x = false;
    /// The top and the bottom.
    bool y = false;

    constexpr bool any() const { return x || y; }

    friend constexpr bool operator==(const Wrap&, const Wrap&) = default;
};

/// Where a piece may stand: an endless plane or a rectangle, less its blocked cells.
class Terrain {
public:
    /// An endless plane.
    Terrain() = default;
    explicit Terrain(Rect bounds, Wrap wrap = {})
        : bounds_(bounds), wrap_(wrap), blockedInBounds_(bounds.area()) {}

    const std::optional<Rect>& bounds() const { return bounds_; }
    Wrap wrap() const { return wrap_; }

    /// The cell that a place past a joined edge stands for. Any other place stands for itself.
    Point wrapped(Point place) const {
        if (!wrap_.any() || !bounds_) {
            return place;
        }
        const Point offset = place - bounds_->min;
        return bounds_->min + Point{wrap_.x ? floorMod(offset.x, bounds_->width()) : offset.x,
                                    wrap_.y ? floorMod(offset.y, bounds_->height()) : offset.y};
    }

    /// Whether the cell is on the terrain, open or blocked.
    bool contains(Point cell) const { return !bounds_ || bounds_->contains(cell); }

    bool isOpen(Point cell) const {
        return bounds_ ? bounds_->contains(cell) && blockedInBounds_[bounds_->indexOf(cell)] == 0
                       : !blockedOnPlane_.contains(cell);
    }

    /// The blocked cells of an endless plane. Empty when there are bounds.
    const std::unordered_set<Point, PointHash>& blockedOnPlane() const { return blockedOnPlane_; }

    /// A cell outside the bounds is never open, so blocking one changes nothing.
    void block(Point cell) {
        if (!bounds_) {
            blockedOnPlane_.insert(cell);
        } else if (bounds_->contains(cell)) {
            blockedInBounds_[bounds_->indexOf(cell)] = 1;
        }
    }

    /// A whole row within the bounds, from the left: 1 for each blocked cell, and 0 for each open one.
    std::span<const std::uint8_t> row(Coord y) const {
        return std::span(blockedInBounds_).subspan(bounds_->indexOf({bounds_->min.x, y}), bounds_->width());
    }
    std::span<std::uint8_t> row(Coord y) {
        return std::span(blockedInBounds_).subspan(bounds_->indexOf({bounds_->min.x, y}), bounds_->width());
    }

private:
    std::optional<Rect> bounds_;
    Wrap wrap_;
    std::vector<std::uint8_t> blockedInBounds_;
    std::unordered_set<Point, PointHash> blockedOnPlane_;
};

} // namespace linkleap
