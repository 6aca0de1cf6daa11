#include "solver/flood.h"

#include "solver/flat_board.h"

#include <cstdlib>

namespace linkleap {
namespace {

/// Makes one move from each cell of the queue from `first` to before `last`, and queues the unseen landings.
/// Each kind of move has its own loop, so that the compiler takes the other kinds' tests out of it. For a
/// free bend, `passed` holds the places that its slides have passed.
void spread(const FlatMoves& generator, const FlatMoves::GroundMove move, CellMark* const marks,
            std::vector<bool>& passed, std::vector<FlatGround::Place>& queue, std::size_t first,
            std::size_t last) {
    using Place = FlatGround::Place;
    const auto visit = [&](Place place) {
        if (marks[place] == CellMark::Unseen) {
            marks[place] = CellMark::Fresh;
            queue.push_back(place);
        }
        return true;
    };
    // A slide or a free hop can stop at a cell of an earlier layer: the same move from that cell covers the
    // rest of the line.
    const auto isNew = [&](Place place) { return marks[place] != CellMark::Old; };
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
    } else if (isFreeBend(move.move)) {
        const auto visitUntilPassed = [&](Place place) {
            const bool isFirst = !passed[place];
            passed[place] = true;
            return visit(place) && isFirst;
        };
        fromEach([&](Place from) { generator.follow(from, move, visitUntilPassed); });
    } else if (isStraightSlide(move.move)) {
        fromEach([&](Place from) { generator.follow(from, move, visitUntilOld); });
    } else {
        fromEach([&](Place from) { generator.follow(from, move, visit); });
    }
}

} // namespace

DistanceField flood(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                    std::optional<Point> target, const std::stop_token& stop) {
    using Place = FlatGround::Place;
    FlatBoard board(piece, terrain, box);
    CellMark* const marks = board.marks();
    if (target) {
        marks[board.placeOf(*target)] = CellMark::Unseen;
    }
    marks[board.placeOf(from)] = terrain.isOpen(from) ? CellMark::Old : CellMark::Blocked;
    const Place blockedTarget =
        target && !terrain.isOpen(*target) ? board.placeOf(*target) : FlatGround::nowhere;
    const FlatMoves generator(piece, board.ground(blockedTarget));

    std::vector<std::vector<bool>> passed;
    for (const auto& move : generator.moves()) {
        passed.emplace_back(isFreeBend(move.move) ? board.size() : 0);
    }

    std::vector<Place> queue{board.placeOf(from)};
    const auto arrived = [&] { return target && marks[board.placeOf(*target)] != CellMark::Unseen; };
    std::vector<std::size_t> layerEnds{1};
    std::size_t next = 0;
    while (next < queue.size() && !arrived() && !stop.stop_requested()) {
        const std::size_t layerEnd = queue.size();
        for (std::size_t move = 0; move < passed.size(); ++move) {
            spread(generator, generator.moves()[move], marks, passed[move], queue, next, layerEnd);
        }
        next = layerEnd;
        layerEnds.push_back(queue.size());
        for (const Place place : std::span(queue).subspan(next)) {
            marks[place] = CellMark::Old;
        }
    }

    DistanceField field(box, next == queue.size() ? DistanceField::unreachable : DistanceField::unknown);
    for (std::size_t layer = 0, at = 0; layer < layerEnds.size(); ++layer) {
        for (; at < layerEnds[layer]; ++at) {
            field.set(board.cellAt(queue[at]), static_cast<std::int64_t>(layer));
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
