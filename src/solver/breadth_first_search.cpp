#include "solver/breadth_first_search.h"

#include <cassert>
#include <numeric>

namespace linkleap {

BreadthFirstSearch::BreadthFirstSearch(const Piece& piece, const Terrain& terrain, Point start,
                                       std::optional<Point> target)
    : piece_(piece), terrain_(terrain), start_(start), target_(target) {
    if (const auto& bounds = terrain.bounds()) {
        assert(bounds->contains(start) && bounds->contains(target.value_or(start)));
        visitInBounds_.assign(bounds->area(), none);
    } else {
        assert(!piece.slides());
    }
    add(start, none, 0);
    layerEnds_.push_back(1);
}

bool BreadthFirstSearch::advance() {
    for (const Move& move : piece_.moves) {
        if (move.slides && move.step != Point{}) {
            slide(move.step);
        } else {
            leap(move.step);
        }
    }
    const auto end = static_cast<VisitIndex>(visits_.size());
    exhausted_ = end == layerEnds_.back();
    if (!exhausted_) {
        frontierBegin_ = layerEnds_.back();
        layerEnds_.push_back(end);
    }
    return !exhausted_;
}

void BreadthFirstSearch::leap(Point step) {
    for (VisitIndex from = frontierBegin_; from < layerEnds_.back(); ++from) {
        if (const Point cell = cellOf(from) + step; canEnter(cell)) {
            offer(cell, from);
        }
    }
}

// Frontier cells on one line share one sweep, started by the hindmost, so a layer costs its own cells
// and not the board. The sweep carries whichever of them gives the shortest line.
void BreadthFirstSearch::slide(Point step) {
    const VisitIndex frontierEnd = layerEnds_.back();
    std::vector<VisitIndex> order(frontierEnd - frontierBegin_);
    std::iota(order.begin(), order.end(), frontierBegin_);
    std::ranges::sort(order, {}, [&](VisitIndex v) { return std::pair(dot(cellOf(v) - start_, step), v); });

    std::vector<bool> swept(order.size());
    for (const VisitIndex first : order) {
        if (swept[first - frontierBegin_]) {
            continue;
        }
        VisitIndex from = first;
        for (Point cell = cellOf(first) + step; canEnter(cell); cell += step) {
            const VisitIndex met = visitAt(cell);
            if (met == none || met >= frontierEnd) {
                offer(cell, from);
            } else if (met >= frontierBegin_) {
                swept[met - frontierBegin_] = true;
                from = visits_[met].lineLength < lineLengthVia(from, cell) ? met : from;
            } else {
                break; // an earlier layer has made this slide already
            }
        }
    }
}

void BreadthFirstSearch::offer(Point cell, VisitIndex parent) {
    const std::int32_t lineLength = lineLengthVia(parent, cell);
    const VisitIndex known = visitAt(cell);
    if (known == none) {
        add(cell, parent, lineLength);
    } else if (known >= layerEnds_.back() && lineLength < visits_[known].lineLength) {
        visits_[known].parent = parent;
        visits_[known].lineLength = lineLength;
    }
}

void BreadthFirstSearch::add(Point cell, VisitIndex parent, std::int32_t lineLength) {
    const auto& bounds = terrain_.bounds();
    (bounds ? visitInBounds_[bounds->indexOf(cell)] : visitOnPlane_[cell]) =
        static_cast<VisitIndex>(visits_.size());
    const Point offset = cell - start_;
    visits_.push_back(
        {static_cast<std::int32_t>(offset.x), static_cast<std::int32_t>(offset.y), parent, lineLength});
}

BreadthFirstSearch::VisitIndex BreadthFirstSearch::visitAt(Point cell) const {
    if (const auto& bounds = terrain_.bounds()) {
        return bounds->contains(cell) ? visitInBounds_[bounds->indexOf(cell)] : none;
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
    std::vector<Point> backward;
    for (VisitIndex visit = visitAt(cell); visit != 0; visit = visits_[visit].parent) {
        backward.push_back(cellOf(visit));
    }
    Route route(start_);
    for (; !backward.empty(); backward.pop_back()) {
        route.append(backward.back() - route.end());
    }
    return route;
}

DistanceField BreadthFirstSearch::field(Rect window) const {
    DistanceField field(window, exhausted_ ? DistanceField::unreachable : DistanceField::unknown);
    VisitIndex visit = 0;
    for (std::size_t layer = 0; layer < layerEnds_.size(); ++layer) {
        for (; visit < layerEnds_[layer]; ++visit) {
            if (window.contains(cellOf(visit))) {
                field.set(cellOf(visit), static_cast<std::int64_t>(layer));
            }
        }
    }
    return field;
}

} // namespace linkleap
