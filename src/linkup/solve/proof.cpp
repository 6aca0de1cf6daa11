#include "linkup/solve/proof.h"

#include "linkup/solve/position/position.h"

namespace linkleap {
namespace {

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

std::vector<Look> sortedLooks(Shuffle shuffle) {
    std::ranges::sort(shuffle.looks);
    return std::move(shuffle.looks);
}

} // namespace

bool clearsBoard(const Board& board, std::span<const Pair> moves) {
    return 2 * std::ssize(moves) == board.tileCount() && areLegal(board, moves);
}

std::optional<Game> replayGame(Board start, const std::vector<Action>& actions) {
    Game game(std::move(start));
    for (auto next = actions.begin(); next != actions.end();) {
        if (const auto* shuffle = std::get_if<Shuffle>(&*next)) {
            if (sortedLooks(*shuffle) != sortedLooks(Shuffle::giving(game.board()))) {
                return std::nullopt;
            }
            game.perform(*next++);
            continue;
        }
        // All the pairs up to the next shuffle are checked together, which sets up the board only once.
        std::vector<Pair> pairs;
        for (; next != actions.end() && std::holds_alternative<Pair>(*next); ++next) {
            pairs.push_back(std::get<Pair>(*next));
        }
        if (!areLegal(game.board(), pairs)) {
            return std::nullopt;
        }
        for (const Pair& pair : pairs) {
            game.perform(pair);
        }
    }
    return game;
}

} // namespace linkleap
