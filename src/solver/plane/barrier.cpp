#include "solver/plane/barrier.h"

#include "solver/plane/lane_search.h"

#include <unordered_set>

namespace linkleap {
namespace {

constexpr std::size_t largestChamber = 100'000;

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
