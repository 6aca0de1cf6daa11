#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <array>
#include <map>
#include <span>

namespace linkleap {

/// The blocked cells of an endless plane, as they hinder one piece, which `leapsInTheOpen`. A step is shut
/// if it lands on one, or if each move that makes the step has one for a leg or on its way.
///
/// A `sign` of -1 means that the step is made backward, so that it lands on the cell that the move leaves.
class Blockage {
public:
    /// The route's two ends count as open.
    Blockage(const Piece& piece, const Terrain& terrain, Point from, Point to);

    /// Sorted.
    std::span<const Point> cells() const { return cells_; }
    bool isBlocked(Point cell) const { return std::ranges::binary_search(cells_, cell); }

    /// Where, as seen from its landing, a blocked cell might shut the step. The first is the landing itself.
    std::span<const Point> hazards(Point step, Coord sign) const;
    /// Whether the step can be made, whatever is on its landing.
    bool hasOpenWay(Point from, Point step, Coord sign) const;
    /// When the step is made over and over, the number of the first that is shut, in constant time for each
    /// blocked cell.
    std::optional<Coord> firstShut(Point from, Point step, Coord sign) const;

private:
    /// A step that cannot be made by a plain leap.
    struct Hindered {
        /// For each move that makes it, the cells that it passes, as offsets from where it leaves.
        std::vector<std::vector<Point>> ways;
        /// Forward, and backward.
        std::array<std::vector<Point>, 2> hazards{{{Point{}}, {Point{}}}};
    };

    std::vector<Point> cells_;
    std::map<Point, Hindered> hindered_;
};

} // namespace linkleap
