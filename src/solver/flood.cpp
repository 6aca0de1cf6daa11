#include "solver/flood.h"

#include "solver/moves.h"

#include <cassert>
#include <cstdlib>

namespace linkleap {
namespace {

/// A fresh cell is in the layer being made, and an old one in an earlier layer.
enum class Mark : std::uint8_t { Unseen, Blocked, Fresh, Old };

/// The box as one array, row by row, so that a step is one addition. It is padded with blocked cells, so no
/// step needs a bounds check.
struct FlatGround {
    using Place = std::int32_t;
    static constexpr Place nowhere = -1;

    const Mark* marks;
    Coord width;
    Place blockedTarget;

    Place offsetOf(Point step) const { return static_cast<Place>(step.y * width + step.x); }
    Footing footingAt(Place place) const {
        return marks[place] == Mark::Blocked ? Footing::Blocked
               : place == blockedTarget      ? Footing::End
                                             : Footing::Open;
    }
};

std::vector<Mark> marksFor(const Terrain& terrain, Rect box, Rect padded) {
    std::vector<Mark> marks(padded.area(), Mark::Blocked);
    for (const Point cell : box) {
        marks[padded.indexOf(cell)] =
            !terrain.bounds() || terrain.isOpen(cell) ? Mark::Unseen : Mark::Blocked;
    }
    for (const Point cell : terrain.blockedOnPlane()) {
        if (box.contains(cell)) {
            marks[padded.indexOf(cell)] = Mark::Blocked;
        }
    }
    return marks;
}

} // namespace

DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop) {
    using Place = FlatGround::Place;
    assert(stepsAddUp(terrain));
    const Rect padded = box.grown(longestOf(stepsOf(piece)));
    const auto placeOf = [&](Point cell) { return static_cast<Place>(padded.indexOf(cell)); };
    std::vector<Mark> markStore = marksFor(terrain, box, padded);
    Mark* const marks = markStore.data();
    if (target) {
        marks[placeOf(*target)] = Mark::Unseen;
    }
    marks[placeOf(from)] = Mark::Old;
    const Place blockedTarget = target && !terrain.isOpen(*target) ? placeOf(*target) : FlatGround::nowhere;
    const MoveGenerator generator(piece, FlatGround{marks, padded.width(), blockedTarget});

    std::vector<Place> queue{placeOf(from)};
    const auto visit = [&](Place place) {
        if (marks[place] == Mark::Unseen) {
            marks[place] = Mark::Fresh;
            queue.push_back(place);
        }
    };
    const auto arrived = [&] { return target && marks[placeOf(*target)] != Mark::Unseen; };
    std::vector<std::size_t> layerEnds{1};
    std::size_t next = 0;
    while (next < queue.size() && !arrived() && !stop.stop_requested()) {
        const std::size_t layerEnd = queue.size();
        for (const auto move : generator.moves()) {
            // One loop for each kind of move, so that the compiler takes the other kinds' tests out of it.
            const auto spread = [&](auto goesOnAfter) {
                for (std::size_t at = next; at < layerEnd; ++at) {
                    generator.follow(queue[at], move, [&](Place place) {
                        visit(place);
                        return goesOnAfter(place);
                    });
                }
            };
            if (isFreeSlide(move.move)) { // an old cell makes the rest of this slide itself
                spread([&](Place place) { return marks[place] != Mark::Old; });
            } else {
                spread([](Place /*place*/) { return true; });
            }
        }
        next = layerEnd;
        layerEnds.push_back(queue.size());
        for (const Place place : std::span(queue).subspan(next)) {
            marks[place] = Mark::Old;
        }
    }

    DistanceField field(box, next == queue.size() ? DistanceField::unreachable : DistanceField::unknown);
    const auto width = static_cast<Place>(padded.width());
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
    const TerrainMoves backward(piece, terrain, from, Travel::Backward);
    std::vector<Point> stops{to};
    while (stops.back() != from) {
        const std::int64_t moves = field.at(stops.back()) - 1;
        stops.push_back(std::ranges::min(backward.landingsFrom(stops.back()), {}, [&](Point cell) {
            return std::pair(field.at(cell) != moves, std::abs(cross(to - from, cell - from)));
        }));
    }
    std::ranges::reverse(stops);
    return Route::through(stops);
}

} // namespace linkleap
