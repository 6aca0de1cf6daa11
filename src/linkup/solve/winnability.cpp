#include "linkup/solve/winnability.h"

#include "linkup/solve/order_search.h"
#include "linkup/solve/pairing_search.h"
#include "linkup/solve/position.h"
#include "linkup/solve/stuck_tiles.h"

namespace linkleap {
namespace {

bool hasWalls(const Board& board) {
    for (const Point cell : board.bounds()) {
        if (board.at(cell).isWall()) {
            return true;
        }
    }
    return false;
}

} // namespace

Solution solveBoard(const Board& board, Effort& effort) {
    const bool byPairings = suitsPairingSearch(board);
    // The pairing search finds by itself whatever the walls alone would show, but for a room's odd counts.
    if (!byPairings || hasWalls(board)) {
        if (auto stuck = provablyStuckTiles(board, effort); !stuck.empty()) {
            return {Verdict::Unwinnable, {}, std::move(stuck)};
        }
    }
    if (effort.isSpent()) {
        return {};
    }
    return byPairings ? searchPairings(board, effort) : searchOrders(board, 0, effort);
}

bool areLegal(const Board& board, std::span<const Pair> moves) {
    const std::vector<Point> starts = board.tiles();
    Position position(board);
    for (const auto& [first, second] : moves) {
        if (!board.bounds().contains(first) || !board.bounds().contains(second)) {
            return false;
        }
        const Position::Tile a = position.tileAt(LinkGrid::Spot::of(first));
        const Position::Tile b = position.tileAt(LinkGrid::Spot::of(second));
        if (a == b || a == Position::noTile || b == Position::noTile || !board.at(starts[a]).hasFace() ||
            board.at(starts[a]) != board.at(starts[b]) ||
            !position.grid().links(position.spotOf(a), position.spotOf(b))) {
            return false;
        }
        position.play(a, b);
    }
    return true;
}

bool clearsBoard(const Board& board, std::span<const Pair> moves) {
    return 2 * std::ssize(moves) == board.tileCount() && areLegal(board, moves);
}

} // namespace linkleap
