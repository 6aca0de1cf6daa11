#include "linkup/solve/proof.h"

#include "linkup/solve/position/position.h"

namespace linkleap {

bool areLegal(const Board& board, std::span<const Pair> moves) {
    const std::vector<Point> starts = board.tiles();
    Position position(board);
    for (const auto& [first, second] : moves) {
        if (!board.bounds().contains(first) || !board.bounds().contains(second)) {
            return false;
        }
        const Position::Tile a = position.tileAt(LinkGrid::Spot::of(first));
        const Position::Tile b = position.tileAt(LinkGrid::Spot::of(second));
        if (a == Position::noTile || b == Position::noTile || !board.mayPair(starts[a], starts[b]) ||
            !position.mayGo(a, b)) {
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
