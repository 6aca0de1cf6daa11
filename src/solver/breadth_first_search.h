#pragma once

#include "solver/moves.h"
#include "solver/route.h"

#include <functional>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

namespace linkleap {

/// The general search, for any piece on any terrain. Layer n holds the cells first reached by n moves.
/// Among routes with the fewest moves it keeps the shortest line.
///
/// The start and the target may be blocked cells, as a link's two tiles are. The terrain must outlive the
/// search, and be bounded if the piece needs that.
class BreadthFirstSearch {
public:
    BreadthFirstSearch(const Piece& piece, const Terrain& terrain, Point start,
                       std::optional<Point> target = std::nullopt);

    /// Prunes the search: from now on it lands only on cells that pass the test. Slides cross the others.
    void keepOnly(std::function<bool(Point)> isKept) { isKept_ = std::move(isKept); }

    /// Adds a layer. False when it would be empty: everything in reach has been found. If the search grows
    /// past `mostCells`, the layer may be left unfinished, and it must not be advanced again.
    bool advance(std::size_t mostCells = std::numeric_limits<std::size_t>::max());

    std::size_t visitedCount() const { return visits_.size(); }
    /// The cells reached, in the order found, so layer by layer.
    std::vector<Point> visited() const;
    bool hasReached(Point cell) const { return visitAt(cell) != none; }
    std::optional<Route> routeTo(Point cell) const;

private:
    using VisitIndex = std::int32_t;
    static constexpr VisitIndex none = -1;

    /// Stored relative to the start, which halves its size on the largest boards.
    struct Visit {
        std::int32_t dx;
        std::int32_t dy;
        VisitIndex parent;
        std::int32_t lineLength;
    };

    Point cellOf(VisitIndex visit) const { return start_ + Point{visits_[visit].dx, visits_[visit].dy}; }
    VisitIndex visitAt(Point cell) const;
    std::int32_t lineLengthVia(VisitIndex parent, Point cell) const;
    void add(Point cell, VisitIndex parent, std::int32_t lineLength);
    void offer(Point cell, VisitIndex parent);
    void moveFromEachCell(const TerrainMoves::GroundMove& move);
    void slideAlongEachLine(const TerrainMoves::GroundMove& slide);

    TerrainMoves moves_;
    std::optional<Rect> bounds_;
    Point start_;
    std::function<bool(Point)> isKept_;
    std::vector<Visit> visits_; // in the order found
    // The frontier is the last finished layer. Visits after it belong to the layer being made.
    VisitIndex frontierBegin_ = 0;
    VisitIndex frontierEnd_ = 1;
    std::vector<VisitIndex> visitInBounds_;
    std::unordered_map<Point, VisitIndex, PointHash> visitOnPlane_;
};

} // namespace linkleap
