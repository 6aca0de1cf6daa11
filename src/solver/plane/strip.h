#pragma once

#include "solver/plane/wedge.h"

namespace linkleap {

/// Answers for targets close to one side of a wedge, where the wedge's own route would need a negative
/// number of the other side. Here only the near side may be made any number of times. Cells a whole number of
/// that step apart are then alike, and form a *lane*. Each lane is priced once, however far along it the
/// target is.
class Strip {
public:
    explicit Strip(int along) : along_(along) {}

    /// For a vector within the wedge and on its lattice. An exact route is added to `uses`.
    Estimate estimate(const Wedge& wedge, Point vector, Uses* uses);

private:
    /// The best sum of steps that ends in a lane: the least `waste`, and then the least `lead`, which is how
    /// far along the side it gets. A waste of -1 means that no sum ends there.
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
