#include "solver/flood.h"

#include "solver/geometry.h"

#include <cstdlib>

namespace linkleap {
namespace {

/// A slide passes over a cell of the layer being made, and stops at an older one, which slides for itself.
enum class Mark : std::uint8_t { Closed, Unseen, Fresh };

std::vector<Mark> marksFor(const Terrain& terrain, Rect box, Rect padded) {
    std::vector<Mark> marks(padded.area());
    for (const Point cell : box) {
        marks[padded.indexOf(cell)] = !terrain.bounds() || terrain.isOpen(cell) ? Mark::Unseen : Mark::Closed;
    }
    for (const Point cell : terrain.blockedOnPlane()) {
        if (box.contains(cell)) {
            marks[padded.indexOf(cell)] = Mark::Closed;
        }
    }
    return marks;
}

} // namespace

DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop) {
    const Rect padded = box.grown(longestOf(stepsOf(piece))); // so that no step needs a bounds check
    std::vector<Mark> marks = marksFor(terrain, box, padded);
    if (target) {
        marks[padded.indexOf(*target)] = Mark::Unseen;
    }
    marks[padded.indexOf(from)] = Mark::Closed;
    std::vector<std::int32_t> leaps;
    std::vector<std::int32_t> slides;
    for (const Move& move : piece.moves) {
        (move.slides ? slides : leaps)
            .push_back(static_cast<std::int32_t>(move.step.y * padded.width() + move.step.x));
    }

    std::vector<std::int32_t> queue{static_cast<std::int32_t>(padded.indexOf(from))};
    const auto visit = [&](std::int32_t cell) {
        if (marks[cell] == Mark::Unseen) {
            marks[cell] = Mark::Fresh;
            queue.push_back(cell);
        }
    };
    const auto arrived = [&] { return target && marks[padded.indexOf(*target)] != Mark::Unseen; };
    std::vector<std::size_t> layerEnds{1};
    std::size_t next = 0;
    while (next < queue.size() && !arrived() && !stop.stop_requested()) {
        for (; next < layerEnds.back(); ++next) {
            const std::int32_t cell = queue[next];
            for (const std::int32_t leap : leaps) {
                visit(cell + leap);
            }
            for (const std::int32_t slide : slides) {
                for (std::int32_t on = cell + slide; marks[on] != Mark::Closed; on += slide) {
                    visit(on);
                    if (arrived()) { // nothing may slide through a blocked target
                        break;
                    }
                }
            }
        }
        layerEnds.push_back(queue.size());
        std::for_each(queue.begin() + next, queue.end(),
                      [&](std::int32_t cell) { marks[cell] = Mark::Closed; });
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

Route traceBack(const DistanceField& field, const Piece& piece, const Terrain& terrain, Point from,
                Point to) {
    std::vector<Point> backward{to};
    while (backward.back() != from) {
        const std::int64_t moves = field.at(backward.back()) - 1;
        backward.push_back(
            std::ranges::min(landingsFrom(piece, terrain, backward.back(), -1, from), {}, [&](Point cell) {
                return std::pair(field.at(cell) != moves, std::abs(cross(to - from, cell - from)));
            }));
    }
    Route route(from);
    for (backward.pop_back(); !backward.empty(); backward.pop_back()) {
        route.append(backward.back() - route.end());
    }
    return route;
}

std::vector<Point> landingsFrom(const Piece& piece, const Terrain& terrain, Point cell, Coord sign,
                                std::optional<Point> alsoOpen) {
    std::vector<Point> landings;
    for (const Move& move : piece.moves) {
        const Point step = move.step * sign;
        for (Point next = cell + step; next != cell && (terrain.isOpen(next) || next == alsoOpen);
             next += step) {
            landings.push_back(next);
            if (!move.slides || next == alsoOpen) {
                break;
            }
        }
    }
    std::ranges::sort(landings);
    landings.erase(std::unique(landings.begin(), landings.end()), landings.end());
    return landings;
}

} // namespace linkleap
