#pragma once

#include "solver/geometry.h"
#include "solver/route_answer.h"

#include <array>

namespace linkleap {

/// How often each step is made, in the order of the steps.
using Uses = std::vector<std::int64_t>;

/// What is known of the fewest moves to a cell of the empty plane.
struct Estimate {
    /// Any other than None is proved.
    Obstacle obstacle = Obstacle::None;
    /// Never more than the truth.
    std::int64_t moves = 0;
    bool exact = true;

    bool possible() const { return obstacle == Obstacle::None; }
};

/// The cells between two neighbouring corners of the steps' hull, its *sides*. Nearly every move of a long
/// route there is a side. Any other step *wastes* something against them, so the shortest route is the
/// least wasteful sum of other steps that leaves a whole, non-negative mix of the sides.
///
/// For a knight heading between the sides 2,1 and 1,2, the target 7,5 is three of one and one of the other.
/// The target 8,5 is no whole mix of them, so some other step is needed.
///
/// Shares and waste count in parts of a move, `area()` parts to the move. See
/// docs/maintainers/knight-solver.md.
class Wedge {
public:
    /// `second` lies to the left of `first`. The steps must outlive the wedge.
    Wedge(std::span<const Point> steps, Point first, Point second);

    std::span<const Point> steps() const { return steps_; }
    Point side(int which) const { return sides_[which]; }
    Coord area() const { return area_; }

    /// How much of a side there is in `vector`.
    Coord share(int which, Point vector) const {
        return which == 0 ? cross(vector, sides_[1]) : cross(sides_[0], vector);
    }
    Coord progress(Point vector) const { return share(0, vector) + share(1, vector); }
    Coord waste(Point step) const { return area_ - progress(step); }
    bool contains(Point vector) const { return share(0, vector) >= 0 && share(1, vector) >= 0; }

    /// Cells that differ by a whole mix of the sides are of one class, from 0 to area() - 1.
    std::size_t classOf(Point vector) const { return indexOf(residueOf(vector)); }

    /// The fewest moves if the sides could be made a negative number of times: a lower bound for any vector,
    /// within the wedge or not. Nothing when it is off the lattice.
    std::optional<std::int64_t> bound(Point vector);

    /// The side of which the route behind `bound` needs a negative number, if any. If none, the bound is
    /// exact, and the route is added to `uses`. The vector must be on the lattice.
    std::optional<int> shortSide(Point vector, Uses* uses);

    /// Counts `times` moves of a side.
    void addSide(int which, std::int64_t times, Uses& uses) const;

private:
    /// A sum's waste, then its number of steps, in one number that orders by both.
    using Price = std::int64_t;
    static constexpr int lengthBits = 20;
    static constexpr Price unpriced = Price{1} << 61;

    /// A step other than the sides, which some cheapest sum may use.
    struct Filler {
        std::size_t index;
        Point residue;
        Price price;
    };

    Point residueOf(Point vector) const;
    Point addResidues(Point a, Point b) const;
    std::size_t indexOf(Point residue) const { return residue.y * columns_ + residue.x; }
    void priceClasses();
    void spread(const Filler& filler);
    template <class Next>
    Coord spreadRound(std::size_t start, Price each, Next next);

    std::span<const Point> steps_;
    std::array<Point, 2> sides_;
    Coord area_;
    // A residue is reckoned in a basis in which the sides span the same lattice as (columns_, shear_) and
    // (0, rows_). Its y runs along one side, whose parts most often have no common factor, and then there is
    // one row.
    Point across_;
    Point along_;
    Coord columns_ = 1;
    Coord rows_ = 1;
    Coord shear_ = 0;
    Coord largestShare_ = 0;
    std::vector<Filler> fillers_;
    std::vector<Price> prices_;
};

} // namespace linkleap
