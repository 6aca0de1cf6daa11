#pragma once

#include "solver/distance_field.h"
#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace linkleap {

/// The general search, for any piece on any terrain. Layer n holds the cells first reached by n moves.
/// Among routes with the fewest moves it keeps the shortest line.
///
/// The start and the target may be blocked cells, as a link's two tiles are. The piece and the terrain
/// must outlive the search, and a piece that slides needs a bounded terrain.
class BreadthFirstSearch {
public:
    BreadthFirstSearch(const Piece& piece, const Terrain& terrain, Point start,
                       std::optional<Point> target = std::nullopt);

    /// Adds a layer. False when it would be empty: everything in reach has been found.
    bool advance();

    std::size_t visitedCount() const { return visits_.size(); }
    bool hasReached(Point cell) const { return visitAt(cell) != none; }
    std::optional<Route> routeTo(Point cell) const;

    /// Cells not reached are unreachable once `advance` has returned false, and unknown until then.
    DistanceField field(Rect window) const;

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
    bool canEnter(Point cell) const { return terrain_.isOpen(cell) || cell == target_; }
    VisitIndex visitAt(Point cell) const;
    std::int32_t lineLengthVia(VisitIndex parent, Point cell) const;
    void add(Point cell, VisitIndex parent, std::int32_t lineLength);
    void offer(Point cell, VisitIndex parent);
    void leap(Point step);
    void slide(Point step);

    const Piece& piece_;
    const Terrain& terrain_;
    Point start_;
    std::optional<Point> target_;
    std::vector<Visit> visits_;         // in the order found, so each layer is one stretch
    std::vector<VisitIndex> layerEnds_; // one past each finished layer
    VisitIndex frontierBegin_ = 0;      // where the last finished layer starts
    std::vector<VisitIndex> visitInBounds_;
    std::unordered_map<Point, VisitIndex, PointHash> visitOnPlane_;
    bool exhausted_ = false;
};

} // namespace linkleap
