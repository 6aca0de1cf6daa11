#include "solver/plane/barrier.h"

#include <map>
#include <queue>
#include <set>
#include <unordered_set>

namespace linkleap {
namespace {

constexpr std::size_t largestChamber = 100'000;
constexpr std::size_t mostLaneParts = 20'000;

/// Spreads from `end` (backward if `sign` is -1), skipping cells that even the empty plane cannot join to
/// the other end. If it runs out of cells before it gets there, there is no route.
bool isWalledIn(OpenPlane& plane, const Blockage& blockage, Point end, Point otherEnd, Coord sign,
                const std::stop_token& stop) {
    std::unordered_set<Point, PointHash> seen(blockage.cells().begin(), blockage.cells().end());
    seen.insert(end);
    std::vector<Point> chamber{end};
    for (std::size_t next = 0; next < chamber.size(); ++next) {
        if (chamber[next] == otherEnd || chamber.size() > largestChamber || stop.stop_requested()) {
            return false;
        }
        for (const Point step : plane.steps()) {
            const Point cell = chamber[next] + step * sign;
            if (blockage.hasOpenWay(chamber[next], step, sign) && seen.insert(cell).second &&
                plane.estimate((otherEnd - cell) * sign).possible()) {
                chamber.push_back(cell);
            }
        }
    }
    return true;
}

/// Cuts the plane into lanes of cells one `stride` apart, and the lanes into parts at the blocked cells.
/// The piece is allowed to go anywhere within a part, and over any leg. That only adds routes, so if there is
/// still none, the real piece has none either. And there are few parts to search, however long they are.
class LaneSearch {
public:
    LaneSearch(std::span<const Point> blocked, Point stride) : stride_(stride) {
        for (const Point cell : blocked) {
            const Place place = placeOf(cell);
            cuts_[place.lane].insert(place.index);
        }
    }

    bool provesNoRoute(OpenPlane& plane, Point from, Point to, const std::stop_token& stop) {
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

private:
    static constexpr Coord endless = Coord{1} << 60;

    struct Place {
        Point lane;
        Coord index;
    };
    struct Part {
        Point lane;
        Coord first;
        Coord last;
    };

    Place placeOf(Point cell) const {
        const Coord index = floorDiv(dot(cell, stride_), dot(stride_, stride_));
        return {cell - stride_ * index, index};
    }

    /// Queues each part of the lane that overlaps `landings`.
    void enter(Part landings) {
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

    Point stride_;
    std::map<Point, std::set<Coord>> cuts_;
    std::set<std::pair<Point, Coord>> seen_;
    std::queue<Part> parts_;
};

/// Whether the piece can go both ways along the stride's line, but can never come back once it leaves.
bool isToAndFro(std::span<const Point> steps, Point stride) {
    const auto any = [&](auto holds) { return std::ranges::any_of(steps, holds); };
    return any([&](Point step) { return cross(stride, step) == 0 && dot(stride, step) < 0; }) &&
           !(any([&](Point step) { return cross(stride, step) < 0; }) &&
             any([&](Point step) { return cross(stride, step) > 0; }));
}

} // namespace

bool provesBarrier(OpenPlane& plane, const Blockage& blockage, Point from, Point to,
                   const std::stop_token& stop) {
    const auto isFencedAlong = [&](Point stride) {
        return isToAndFro(plane.steps(), stride) &&
               LaneSearch(blockage.cells(), stride).provesNoRoute(plane, from, to, stop);
    };
    return std::ranges::any_of(plane.steps(), isFencedAlong) ||
           isWalledIn(plane, blockage, to, from, -1, stop) || isWalledIn(plane, blockage, from, to, 1, stop);
}

} // namespace linkleap
