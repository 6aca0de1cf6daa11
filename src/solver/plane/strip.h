#pragma once

#include "solver/plane/wedge.h"

namespace linkleap {

/// The cells of a wedge that run along one side, where the other side is too scarce to be taken for
/// granted. Only the side that it runs along counts as free, which folds the plane into a row of *lanes*:
/// lines of cells one such step apart. Dijkstra's search prices every lane, at any distance along it.
class Strip {
public:
    explicit Strip(int along) : along_(along) {}

    /// For a vector within the wedge and on its lattice. An exact route is added to `uses`.
    Estimate estimate(const Wedge& wedge, Point vector, Uses* uses);

private:
    /// The least wasteful sum that ends in a lane, and among those the one least far along it.
    struct Lane {
        Coord waste = -1;
        Coord lead = 0;
        std::size_t lastStep = 0;
    };

    /// x counts lines parallel to the side, towards the wedge. y tells apart the lanes of one line.
    Point placeOf(Point vector) const {
        return {cross(across_, vector), floorMod(dot(unit_, vector), lanesInLine_)};
    }
    std::size_t indexOf(Point place) const { return (place.x + margin_) * lanesInLine_ + place.y; }
    void priceLanes(const Wedge& wedge, Coord lines);

    int along_;
    Point across_;
    Point unit_;
    Coord lanesInLine_ = 1;
    Coord margin_ = 0;
    Coord lines_ = -1;
    std::vector<Lane> lanes_;
};

} // namespace linkleap
