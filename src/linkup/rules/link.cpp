#include "linkup/rules/link.h"

#include "linkup/rules/marks.h"
#include "linkup/rules/traits.h"
#include "solver/breadth_first_search.h"

namespace linkleap {
namespace {

/// A board as a move generator's ground, on which a move may end at any tile. It is one array, padded so that
/// no step needs a bounds check.
struct TileGround {
    using Place = std::int32_t;

    const Footing* footings;
    Coord width;

    static constexpr bool wraps() { return false; }
    static Place after(Place place, Place offset) { return place + offset; }
    Place offsetOf(Point step) const { return static_cast<Place>(step.y * width + step.x); }
    Footing footingAt(Place place) const { return footings[place]; }
};

std::vector<Footing> footingsOf(const Board& board, Rect padded) {
    std::vector<Footing> footings(padded.area(), Footing::Outside);
    for (const Point cell : board.linkArea()) {
        const Cell content = board.at(cell);
        footings[padded.indexOf(cell)] = content.isEmpty()  ? Footing::Open
                                         : content.isTile() ? Footing::End
                                                            : Footing::Blocked;
    }
    return footings;
}

std::int64_t emptyCellsIn(const Enclosure& enclosure, const Board& board) {
    std::int64_t count = 0;
    for (const Point cell : enclosure.moves.window()) {
        count += enclosure.moves.reaches(cell) && board.at(cell).isEmpty() ? 1 : 0;
    }
    return count;
}

Enclosure smallerEnclosure(const Board& board, Pair pair) {
    Enclosure first{pair.first, segmentsToEveryCell(board, pair.first)};
    Enclosure second{pair.second, segmentsToEveryCell(board, pair.second)};
    return std::move(emptyCellsIn(second, board) < emptyCellsIn(first, board) ? second : first);
}

// A click waits for this, and keeping the shortest line to every cell of a large board would take a piece
// with many moves several frames. So a quick flood first finds the cells that lie on routes of fewest moves.
std::optional<Route> routeOfLink(const Board& board, const Terrain& terrain, Point from, Point to) {
    if (linksByRook(board.rules)) {
        return findRoute(linkPiece(board.rules), terrain, from, to).route;
    }
    const DistanceField movesLeft = segmentsFrom(board, to, Travel::Backward);
    if (!movesLeft.reaches(from)) {
        return std::nullopt;
    }
    BreadthFirstSearch search(linkPiece(board.rules), terrain, from, to);
    auto left = movesLeft.at(from);
    search.keepOnly([&](Point cell) { return movesLeft.at(cell) == left; });
    while (left-- > 0) {
        search.advance();
    }
    return search.routeTo(to);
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
    std::optional<Route> link = routeOfLink(board, terrain, pair.first, pair.second);
    if (!linksRunBothWays(board.rules)) {
        std::optional<Route> back = routeOfLink(board, terrain, pair.second, pair.first);
        if (back && (!link || back->moveCount() < link->moveCount())) {
            return back;
        }
    }
    return link;
}

DistanceField segmentsFrom(const Board& board, Point cell, Travel travel, int most) {
    using Place = TileGround::Place;
    const Rect padded = board.linkArea().grown(longestOf(stepsOf(linkPiece(board.rules))));
    const std::vector<Footing> footings = footingsOf(board, padded);
    const MoveGenerator generator(linkPiece(board.rules), TileGround{footings.data(), padded.width()},
                                  travel);
    std::vector<int> movesTo(padded.area(), DistanceField::unreachable);
    std::vector<Place> queue{static_cast<Place>(padded.indexOf(cell))};
    movesTo[queue.front()] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Place from = queue[next];
        const int moves = movesTo[from] + 1;
        for (const auto& move : generator.moves()) {
            generator.follow(from, move, [&](Place landing) {
                if (movesTo[landing] == DistanceField::unreachable) {
                    movesTo[landing] = moves;
                    if (footings[landing] == Footing::Open && moves < most) {
                        queue.push_back(landing);
                    }
                }
                // A cell reached sooner makes the rest of a straight slide itself.
                return movesTo[landing] == moves || move.move.bends();
            });
        }
    }
    DistanceField field(board.linkArea(), DistanceField::unreachable);
    for (const Point reached : field.window()) {
        field.set(reached, movesTo[padded.indexOf(reached)]);
    }
    return field;
}

DistanceField segmentsToEveryCell(const Board& board, Point start, int most) {
    DistanceField field = segmentsFrom(board, start, Travel::Forward, most);
    if (linksRunBothWays(board.rules)) {
        return field;
    }
    const DistanceField back = segmentsFrom(board, start, Travel::Backward, most);
    for (const Point tile : board.tiles()) {
        if (back.reaches(tile) && (!field.reaches(tile) || back.at(tile) < field.at(tile))) {
            field.set(tile, back.at(tile));
        }
    }
    return field;
}

PairRuling judgePair(const Board& board, Pair pair) {
    using Kind = PairRuling::Kind;
    if (!board.mayPair(pair.first, pair.second)) {
        return {Kind::NotTwins};
    }
    if (const Holds holds(board); !holds.isFree(pair.first) || !holds.isFree(pair.second)) {
        return {Kind::Held};
    }
    if (const auto link = findLink(board, pair)) {
        return {link->moveCount() <= board.rules.segments ? Kind::Removable : Kind::TooManySegments, *link};
    }
    return {Kind::NoLink, Route(), smallerEnclosure(board, pair)};
}

} // namespace linkleap
