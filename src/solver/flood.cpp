#include "solver/flood.h"

#include "solver/geometry.h"

#include <cstdlib>
#include <limits>

namespace linkleap {
namespace {

/// One byte for each cell of `padded`: whether it is within `box` and open.
std::vector<std::uint8_t> openCells(const Terrain& terrain, Rect box, Rect padded) {
    std::vector<std::uint8_t> open(padded.area());
    for (const Point cell : box) {
        open[padded.indexOf(cell)] = !terrain.bounds() || terrain.isOpen(cell) ? 1 : 0;
    }
    for (const Point cell : terrain.blockedOnPlane()) {
        if (box.contains(cell)) {
            open[padded.indexOf(cell)] = 0;
        }
    }
    return open;
}

} // namespace

DistanceField flood(std::span<const Point> steps, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop) {
    const Rect padded = box.grown(longestOf(steps)); // so that no step needs a bounds check
    std::vector<std::uint8_t> unseen = openCells(terrain, box, padded);
    if (target) {
        unseen[padded.indexOf(*target)] = 1;
    }
    unseen[padded.indexOf(from)] = 0;
    std::vector<std::int32_t> offsets;
    offsets.reserve(steps.size());
    for (const Point step : steps) {
        offsets.push_back(static_cast<std::int32_t>(step.y * padded.width() + step.x));
    }

    std::vector<std::int32_t> queue{static_cast<std::int32_t>(padded.indexOf(from))};
    std::vector<std::size_t> layerEnds;
    std::size_t next = 0;
    while (next < queue.size()) {
        layerEnds.push_back(queue.size());
        if (stop.stop_requested() || (target && unseen[padded.indexOf(*target)] == 0)) {
            break;
        }
        for (; next < layerEnds.back(); ++next) {
            const std::int32_t cell = queue[next];
            for (const std::int32_t offset : offsets) {
                if (unseen[cell + offset] != 0) {
                    unseen[cell + offset] = 0;
                    queue.push_back(cell + offset);
                }
            }
        }
    }

    DistanceField field(box, next == queue.size() ? DistanceField::unreachable : DistanceField::unknown);
    const auto width = static_cast<std::int32_t>(padded.width());
    for (std::size_t layer = 0, at = 0; layer < layerEnds.size(); ++layer) {
        for (; at < layerEnds[layer]; ++at) {
            field.set(padded.min + Point{queue[at] % width, queue[at] / width},
                      static_cast<std::int64_t>(layer));
        }
    }
    return field;
}

Route traceBack(const DistanceField& field, std::span<const Point> steps, Point from, Point to) {
    std::vector<Point> backward;
    for (Point cell = to; cell != from; cell = cell - backward.back()) {
        Point best;
        Coord leastAside = std::numeric_limits<Coord>::max();
        for (const Point step : steps) {
            const Coord aside = std::abs(cross(to - from, cell - step - from));
            if (field.at(cell - step) == field.at(cell) - 1 && aside < leastAside) {
                best = step;
                leastAside = aside;
            }
        }
        backward.push_back(best);
    }
    Route route(from);
    for (; !backward.empty(); backward.pop_back()) {
        route.append(backward.back());
    }
    return route;
}

} // namespace linkleap
