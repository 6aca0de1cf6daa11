#include "linkup/rules/link.h"

#include "linkup/rules/traits.h"

namespace linkleap {
namespace {

std::vector<Point> enclosureOf(const Board& board, Point tile) {
    const DistanceField field = segmentsFrom(board, tile);
    std::vector<Point> cells{tile};
    for (const Point cell : field.window()) {
        if (field.at(cell) > 0) {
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
    return findRoute(linkPiece(board.rules), linkTerrain(board), pair.first, pair.second).route;
}

DistanceField segmentsFrom(const Board& board, Point cell) {
    const Terrain terrain = linkTerrain(board);
    return measureDistances(linkPiece(board.rules), terrain, cell, *terrain.bounds());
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
