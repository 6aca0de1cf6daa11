#include "linkup/solve/replay.h"

#include "linkup/solve/proof.h"

namespace linkleap {
namespace {

std::vector<Look> sortedLooks(Shuffle shuffle) {
    std::ranges::sort(shuffle.looks);
    return std::move(shuffle.looks);
}

} // namespace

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
