#include "solver/breadth_first_search.h"

#include <cassert>
#include <numeric>
#include <utility>

namespace linkleap {

BreadthFirstSearch::BreadthFirstSearch(const Piece& piece, const Terrain& terrain, Point start,
                                       std::optional<Point> target)
    : moves_(piece, terrain, target), bounds_(terrain.bounds()), start_(start) {
    if (bounds_) {
        assert(bounds_->contains(start) && bounds_->contains(target.value_or(start)));
        visitInBounds_.assign(bounds_->area(), none);
    }
    add(start, none, 0);
}

bool BreadthFirstSearch::advance(std::size_t mostCells) {
    for (const auto& move : moves_.moves()) {
        if (visits_.size() > mostCells) {
            break;
        }
        if (isFreeSlide(move.move)) {
            slideAlongEachLine(move);
        } else {
            moveFromEachCell(move);
        }
    }
    frontierBegin_ = std::exchange(frontierEnd_, static_cast<VisitIndex>(visits_.size()));
    return frontierBegin_ < frontierEnd_;
}

void BreadthFirstSearch::moveFromEachCell(const TerrainMoves::GroundMove& move) {
    for (VisitIndex from = frontierBegin_; from < frontierEnd_; ++from) {
        moves_.follow(cellOf(from), move, [&](Point cell) {
            offer(cell, from);
            return true;
        });
    }
}

// Frontier cells on one line would slide over the same cells, so only the hindmost slides. As it passes
// another, that one takes over as the parent if its line is the shorter.
void BreadthFirstSearch::slideAlongEachLine(const TerrainMoves::GroundMove& slide) {
    std::vector<VisitIndex> order(frontierEnd_ - frontierBegin_);
    std::iota(order.begin(), order.end(), frontierBegin_);
    std::ranges::sort(order, {},
                      [&](VisitIndex v) { return std::pair(dot(cellOf(v) - start_, slide.offset), v); });

    std::vector<bool> passed(order.size());
    for (const VisitIndex first : order) {
        if (passed[first - frontierBegin_]) {
            continue;
        }
        VisitIndex from = first;
        moves_.follow(cellOf(first), slide, [&](Point cell) {
            const VisitIndex met = visitAt(cell);
            if (met == none || met >= frontierEnd_) {
                offer(cell, from);
                return true;
            }
            if (met < frontierBegin_) {
                return false; // the rest of the line was covered from that cell
            }
            passed[met - frontierBegin_] = true;
            from = visits_[met].lineLength < lineLengthVia(from, cell) ? met : from;
            return true;
        });
    }
}

void BreadthFirstSearch::offer(Point cell, VisitIndex parent) {
    const std::int32_t lineLength = lineLengthVia(parent, cell);
    const VisitIndex known = visitAt(cell);
    if (known == none) {
        if (!isKept_ || isKept_(cell)) {
            add(cell, parent, lineLength);
        }
    } else if (known >= frontierEnd_ && lineLength < visits_[known].lineLength) {
        visits_[known].parent = parent;
        visits_[known].lineLength = lineLength;
    }
}

void BreadthFirstSearch::add(Point cell, VisitIndex parent, std::int32_t lineLength) {
    (bounds_ ? visitInBounds_[bounds_->indexOf(cell)] : visitOnPlane_[cell]) =
        static_cast<VisitIndex>(visits_.size());
    const Point offset = cell - start_;
    visits_.push_back(
        {static_cast<std::int32_t>(offset.x), static_cast<std::int32_t>(offset.y), parent, lineLength});
}

BreadthFirstSearch::VisitIndex BreadthFirstSearch::visitAt(Point cell) const {
    if (bounds_) {
        return bounds_->contains(cell) ? visitInBounds_[bounds_->indexOf(cell)] : none;
    }
    const auto found = visitOnPlane_.find(cell);
    return found == visitOnPlane_.end() ? none : found->second;
}

std::int32_t BreadthFirstSearch::lineLengthVia(VisitIndex parent, Point cell) const {
    return visits_[parent].lineLength + static_cast<std::int32_t>(taxicabLength(cell - cellOf(parent)));
}

std::optional<Route> BreadthFirstSearch::routeTo(Point cell) const {
    if (!hasReached(cell)) {
        return std::nullopt;
    }
    std::vector<Point> stops;
    for (VisitIndex visit = visitAt(cell); visit != none; visit = visits_[visit].parent) {
        stops.push_back(cellOf(visit));
    }
    std::ranges::reverse(stops);
    return Route::through(stops);
}

std::vector<Point> BreadthFirstSearch::visited() const {
    std::vector<Point> cells;
    cells.reserve(visits_.size());
    for (VisitIndex visit = 0; visit < std::ssize(visits_); ++visit) {
        cells.push_back(cellOf(visit));
    }
    return cells;
}

} // namespace linkleap
