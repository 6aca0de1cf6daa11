#pragma once

#include "solver/terrain.h"

#include <array>
#include <cstdint>
#include <vector>

namespace linkleap {

/// A bounded terrain as a rook sees it. Its nodes are the runs: the longest straight stretches of open cells.
/// Every open cell joins the run along its row to the run down its column, and a route of n segments is a
/// path through n runs.
class SegmentGraph {
public:
    /// Runs along rows are numbered before those down columns.
    using Run = std::uint32_t;
    /// Stands in wherever a cell is blocked. It crosses nothing.
    static constexpr Run noRun = 0;
    using Exits = std::array<Run, 4>;

    /// An open cell.
    struct Crossing {
        Run across = noRun;
        Run down = noRun;
    };

    /// Keeps the memory of the last terrain, since a judge's input has many.
    void assign(const Terrain& terrain);

    /// With `noRun`.
    std::size_t runCount() const { return runs_.size(); }
    /// The runs on which a route can leave or enter a cell of the terrain, blocked or not.
    Exits exitsOf(Point cell) const;
    /// Whether any path leads from a side of one cell to a side of the other.
    bool connects(Point from, Point to) const;

    /// Row by row.
    void listCrossings(std::vector<Crossing>& crossings) const;

    template <class Visit>
    void forEachCrossing(Run run, Visit visit) const {
        const auto [first, last] = runs_[run];
        if (run < firstDown_) {
            for (std::size_t cell = first; cell <= last; ++cell) {
                visit(firstDown_ - 1 + cells_[cell].down);
            }
        } else {
            for (std::size_t cell = first; cell <= last; cell += stride_) {
                visit(cells_[cell].across);
            }
        }
    }

private:
    struct Ends {
        std::uint32_t first = 1;
        std::uint32_t last = 0;
    };

    void numberRuns(const Terrain& terrain);
    void labelRegions();
    Run downRunAt(std::size_t cell) const;
    std::array<Run, 4> regionsBeside(Point cell) const;

    /// The terrain's bounds and a blocked ring, so that every cell has four neighbours.
    Rect frame_;
    std::size_t stride_ = 0;
    /// Here `down` counts from 1, since the runs along rows are still being counted when it is set.
    std::vector<Crossing> cells_;
    std::vector<Ends> runs_;
    Run firstDown_ = 1;
    /// For each run along a row, the first such run of its connected region.
    std::vector<Run> regions_;
};

} // namespace linkleap
