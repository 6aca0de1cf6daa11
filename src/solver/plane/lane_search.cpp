#include "solver/plane/lane_search.h"

namespace linkleap {

LaneSearch::LaneSearch(std::span<const Point> blocked, Point stride) : stride_(stride) {
    for (const Point cell : blocked) {
        const Place place = placeOf(cell);
        cuts_[place.lane].insert(place.index);
    }
}

bool LaneSearch::provesNoRoute(OpenPlane& plane, Point from, Point to, const std::stop_token& stop) {
    const Place start = placeOf(from);
    const Place goal = placeOf(to);
    enter({start.lane, start.index, start.index});
    for (; !parts_.empty(); parts_.pop()) {
        const Part part = parts_.front();
        if ((part.lane == goal.lane && part.first <= goal.index && goal.index <= part.last) ||
            seen_.size() > mostLaneParts || stop.stop_requested()) {
            return false;
        }
        for (const Point step : plane.steps()) {
            // Skip a lane from which no mix of steps points at the target. Testing one cell of it is
            // enough, as the piece can go both ways along it.
            const Place shift = placeOf(part.lane + step);
            if (plane.estimate(to - shift.lane).obstacle != Obstacle::Direction) {
                enter({shift.lane, part.first + shift.index, part.last + shift.index});
            }
        }
    }
    return true;
}

LaneSearch::Place LaneSearch::placeOf(Point cell) const {
    const Coord index = floorDiv(dot(cell, stride_), dot(stride_, stride_));
    return {cell - stride_ * index, index};
}

void LaneSearch::enter(Part landings) {
    const std::set<Coord>& cuts = cuts_[landings.lane];
    auto cut = cuts.upper_bound(landings.first);
    for (Coord first = cut == cuts.begin() ? -endless : *std::prev(cut) + 1; first <= landings.last;
         first = *cut++ + 1) {
        const Coord last = cut == cuts.end() ? endless : *cut - 1;
        if (first <= last && seen_.emplace(landings.lane, first).second) {
            parts_.push({landings.lane, first, last});
        }
        if (cut == cuts.end()) {
            break;
        }
    }
}

} // namespace linkleap
