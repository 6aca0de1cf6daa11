#include "linkup/rules/link.h"

#include "linkup/rules/traits.h"

namespace linkleap {
namespace {

/// A board as a move generator's ground, on which a move may end at any tile.
struct TileGround {
    using Place = Point;

    const Board* board;

    static constexpr bool wraps() { return false; }
    static Point after(Point cell, Point step) { return cell + step; }
    static Point offsetOf(Point step) { return step; }
    Footing footingAt(Point cell) const {
        const Cell content = board->at(cell);
        return !board->linkArea().contains(cell) ? Footing::Outside
               : content.isEmpty()               ? Footing::Open
               : content.isTile()                ? Footing::End
                                                 : Footing::Blocked;
    }
};

std::vector<Point> enclosureOf(const Board& board, Point tile) {
    const DistanceField field = segmentsFrom(board, tile);
    std::vector<Point> cells{tile};
    for (const Point cell : field.window()) {
        if (field.at(cell) > 0 && board.at(cell).isEmpty()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

Terrain linkTerrain(const Board& board) {
    Terrain terrain(board.linkArea());
    for (const Point cell : board.bounds()) {
        if (!board.at(cell).isEmpty()) {
            terrain.block(cell);
        }
    }
    return terrain;
}

std::optional<Route> findLink(const Board& board, Pair pair) {
    const Terrain terrain = linkTerrain(board);
    std::optional<Route> link = findRoute(linkPiece(board.rules), terrain, pair.first, pair.second).route;
    if (!linksRunBothWays(board.rules)) {
        std::optional<Route> back = findRoute(linkPiece(board.rules), terrain, pair.second, pair.first).route;
        if (back && (!link || back->moveCount() < link->moveCount())) {
            return back;
        }
    }
    return link;
}

DistanceField segmentsFrom(const Board& board, Point cell, Travel travel, int most) {
    const MoveGenerator generator(linkPiece(board.rules), TileGround{&board}, travel);
    DistanceField field(board.linkArea(), DistanceField::unreachable);
    field.set(cell, 0);
    std::vector<Point> queue{cell};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point from = queue[next];
        const std::int64_t moves = field.at(from) + 1;
        for (const auto& move : generator.moves()) {
            generator.follow(from, move, [&](Point landing) {
                if (!field.reaches(landing)) {
                    field.set(landing, moves);
                    if (board.at(landing).isEmpty() && moves < most) {
                        queue.push_back(landing);
                    }
                }
                // A cell that was reached sooner makes the rest of this slide itself.
                return field.at(landing) == moves || !isFreeSlide(move.move);
            });
        }
    }
    return field;
}

PairRuling judgePair(const Board& board, Pair pair) {
    using Kind = PairRuling::Kind;
    const Cell first = board.at(pair.first);
    if (pair.first == pair.second || !first.isTwinOf(board.at(pair.second))) {
        return {Kind::NotTwins};
    }
    if (const auto link = findLink(board, pair)) {
        return {link->moveCount() <= board.rules.segments ? Kind::Removable : Kind::TooManySegments, *link};
    }
    return {Kind::NoLink, Route(),
            std::min(enclosureOf(board, pair.first), enclosureOf(board, pair.second),
                     [](const auto& a, const auto& b) { return a.size() < b.size(); })};
}

} // namespace linkleap
