#include "solver/flood.h"

#include "solver/moves.h"

#include <cassert>
#include <cstdlib>

namespace linkleap {
namespace {

/// A fresh cell is in the layer being made, and an old one in an earlier layer.
enum class Mark : std::uint8_t { Outside, Blocked, Unseen, Fresh, Old };

/// The box as one array, row by row, so that a step is one addition. It is padded with outside cells, so no
/// step needs a bounds check.
struct FlatGround {
    using Place = std::int32_t;
    static constexpr Place nowhere = -1;

    const Mark* marks;
    Coord width;
    Place blockedTarget;
    /// Where edges are joined, the place that each place stands for. Otherwise null.
    const Place* wrapped;

    Place offsetOf(Point step) const { return static_cast<Place>(step.y * width + step.x); }
    bool wraps() const { return wrapped != nullptr; }
    Place after(Place place, Place offset) const {
        return wraps() ? wrapped[place + offset] : place + offset;
    }
    Footing footingAt(Place place) const {
        if (marks[place] <= Mark::Blocked) {
            return marks[place] == Mark::Blocked ? Footing::Blocked : Footing::Outside;
        }
        return place == blockedTarget ? Footing::End : Footing::Open;
    }
};

std::vector<Mark> marksFor(const Terrain& terrain, Rect box, Rect padded) {
    std::vector<Mark> marks(padded.area(), Mark::Outside);
    for (const Point cell : box.intersected(terrain.bounds().value_or(box))) {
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

std::vector<FlatGround::Place> wrappedPlaces(const Terrain& terrain, Rect padded) {
    std::vector<FlatGround::Place> places;
    if (terrain.wrap().any()) {
        places.reserve(padded.area());
        for (const Point cell : padded) {
            places.push_back(static_cast<FlatGround::Place>(padded.indexOf(terrain.wrapped(cell))));
        }
    }
    return places;
}

using FlatMoves = MoveGenerator<FlatGround>;

/// Makes one move from each cell of the queue from `first` to before `last`, and queues the unseen landings.
/// Each kind of move has its own loop, so that the compiler takes the other kinds' tests out of it.
void spread(const FlatMoves& generator, const FlatMoves::GroundMove move, Mark* const marks,
            std::vector<FlatGround::Place>& queue, std::size_t first, std::size_t last) {
    using Place = FlatGround::Place;
    const auto visit = [&](Place place) {
        if (marks[place] == Mark::Unseen) {
            marks[place] = Mark::Fresh;
            queue.push_back(place);
        }
        return true;
    };
    // An old cell makes the rest of a free slide, or of a free hop, itself.
    const auto isNew = [&](Place place) { return marks[place] != Mark::Old; };
    const auto visitUntilOld = [&](Place place) { return visit(place) && isNew(place); };
    const auto fromEach = [&](auto follow) {
        for (std::size_t at = first; at < last; ++at) {
            follow(queue[at]);
        }
    };
    if (move.isPlain && move.move.slides) {
        fromEach([&](Place from) { generator.followPlainly(from, move, visitUntilOld); });
    } else if (move.isPlain) {
        fromEach([&](Place from) { generator.followPlainly(from, move, visit); });
    } else if (isFreeHop(move.move)) {
        fromEach([&](Place from) { generator.followHop(from, move, visit, isNew); });
    } else if (isFreeSlide(move.move)) {
        fromEach([&](Place from) { generator.follow(from, move, visitUntilOld); });
    } else {
        fromEach([&](Place from) { generator.follow(from, move, visit); });
    }
}

} // namespace

DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop) {
    using Place = FlatGround::Place;
    assert(stepsAddUp(terrain) || box == terrain.bounds());
    const Rect padded = box.grown(longestOf(stepsOf(piece)));
    const auto placeOf = [&](Point cell) { return static_cast<Place>(padded.indexOf(cell)); };
    std::vector<Mark> markStore = marksFor(terrain, box, padded);
    Mark* const marks = markStore.data();
    if (target) {
        marks[placeOf(*target)] = Mark::Unseen;
    }
    marks[placeOf(from)] = terrain.isOpen(from) ? Mark::Old : Mark::Blocked;
    const Place blockedTarget = target && !terrain.isOpen(*target) ? placeOf(*target) : FlatGround::nowhere;
    const std::vector<Place> wrapped = wrappedPlaces(terrain, padded);
    const FlatMoves generator(
        piece, {marks, padded.width(), blockedTarget, wrapped.empty() ? nullptr : wrapped.data()});

    std::vector<Place> queue{placeOf(from)};
    const auto arrived = [&] { return target && marks[placeOf(*target)] != Mark::Unseen; };
    std::vector<std::size_t> layerEnds{1};
    std::size_t next = 0;
    while (next < queue.size() && !arrived() && !stop.stop_requested()) {
        const std::size_t layerEnd = queue.size();
        for (const auto& move : generator.moves()) {
            spread(generator, move, marks, queue, next, layerEnd);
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
