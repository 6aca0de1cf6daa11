#include "solver/plane/barrier.h"

#include <map>
#include <queue>
#include <set>
#include <unordered_set>

namespace linkleap {
namespace {

constexpr std::size_t largestChamber = 100'000;
constexpr std::size_t mostRuns = 20'000;

/// Spreads from one end, forward or backward, over the cells from which the other is not ruled out.
bool isWalledIn(OpenPlane& plane, std::span<const Point> blocked, Point end, Point otherEnd, Coord sign,
                const std::stop_token& stop) {
    std::unordered_set<Point, PointHash> seen(blocked.begin(), blocked.end());
    seen.insert(end);
    std::vector<Point> chamber{end};
    for (std::size_t next = 0; next < chamber.size(); ++next) {
        if (chamber[next] == otherEnd || chamber.size() > largestChamber || stop.stop_requested()) {
            return false;
        }
        for (const Point step : plane.steps()) {
            const Point cell = chamber[next] + step * sign;
            if (seen.insert(cell).second && plane.estimate((otherEnd - cell) * sign).possible()) {
                chamber.push_back(cell);
            }
        }
    }
    return true;
}

/// Cuts the plane into lanes of cells one `stride` apart, and the lanes into runs at the blocked cells.
/// Letting the piece go anywhere within a run only adds routes, and leaves few places to search.
class RunSearch {
public:
    RunSearch(std::span<const Point> blocked, Point stride) : stride_(stride) {
        for (const Point cell : blocked) {
            const Place place = placeOf(cell);
            cuts_[place.lane].insert(place.index);
        }
    }

    bool runsOut(OpenPlane& plane, Point from, Point to, const std::stop_token& stop) {
        const Place start = placeOf(from);
        const Place goal = placeOf(to);
        enter({start.lane, start.index, start.index});
        for (; !runs_.empty(); runs_.pop()) {
            const Run run = runs_.front();
            if ((run.lane == goal.lane && run.first <= goal.index && goal.index <= run.last) ||
                seen_.size() > mostRuns || stop.stop_requested()) {
                return false;
            }
            for (const Point step : plane.steps()) {
                // The piece can go both ways along the stride, so one cell's direction speaks for its lane.
                const Place shift = placeOf(run.lane + step);
                if (plane.estimate(to - shift.lane).obstacle != Obstacle::Direction) {
                    enter({shift.lane, run.first + shift.index, run.last + shift.index});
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
    struct Run {
        Point lane;
        Coord first;
        Coord last;
    };

    Place placeOf(Point cell) const {
        const Coord index = floorDiv(dot(cell, stride_), dot(stride_, stride_));
        return {cell - stride_ * index, index};
    }

    /// Adds every run that has a cell within the stretch.
    void enter(Run stretch) {
        const std::set<Coord>& cuts = cuts_[stretch.lane];
        auto cut = cuts.upper_bound(stretch.first);
        for (Coord first = cut == cuts.begin() ? -endless : *std::prev(cut) + 1; first <= stretch.last;
             first = *cut++ + 1) {
            const Coord last = cut == cuts.end() ? endless : *cut - 1;
            if (first <= last && seen_.emplace(stretch.lane, first).second) {
                runs_.push({stretch.lane, first, last});
            }
            if (cut == cuts.end()) {
                break;
            }
        }
    }

    Point stride_;
    std::map<Point, std::set<Coord>> cuts_;
    std::set<std::pair<Point, Coord>> seen_;
    std::queue<Run> runs_;
};

/// Whether the step can be undone along its own line, and nothing brings the piece back to that line.
bool isToAndFro(std::span<const Point> steps, Point stride) {
    const auto any = [&](auto holds) { return std::ranges::any_of(steps, holds); };
    return any([&](Point step) { return cross(stride, step) == 0 && dot(stride, step) < 0; }) &&
           !(any([&](Point step) { return cross(stride, step) < 0; }) &&
             any([&](Point step) { return cross(stride, step) > 0; }));
}

} // namespace

bool provesBarrier(OpenPlane& plane, std::span<const Point> blocked, Point from, Point to,
                   const std::stop_token& stop) {
    const auto isFencedAlong = [&](Point stride) {
        return isToAndFro(plane.steps(), stride) && RunSearch(blocked, stride).runsOut(plane, from, to, stop);
    };
    return std::ranges::any_of(plane.steps(), isFencedAlong) ||
           isWalledIn(plane, blocked, to, from, -1, stop) || isWalledIn(plane, blocked, from, to, 1, stop);
}

} // namespace linkleap
