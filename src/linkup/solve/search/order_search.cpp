#include "linkup/solve/search/order_search.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/position/sweep.h"
#include "linkup/solve/search/depth_first_search.h"
#include "linkup/solve/search/local_search.h"
#include "solver/random.h"

#include <optional>

namespace linkleap {
namespace {

// Only the depth-first attempts can prove a loss, but the local search is the better at finding a win, so
// they take turns.
Solution searchByTurns(const Board& board, std::uint64_t seed, Effort& effort) {
    const bool hasBlanks = board.undealtCount() > 0;
    // A rook soon clears a shape at random, while a piece of short reach strands the last tiles far apart.
    const bool searchesLocally =
        !hasBlanks || (!linksByRook(board.rules) &&
                       std::ranges::all_of(board.faceCounts(), [](int count) { return count % 2 == 0; }));
    DepthFirstSearch depthFirst(board, seed, effort);
    std::optional<LocalSearch> local;
    for (;;) {
        if (std::optional<Solution> solution = depthFirst.attempt()) {
            return *std::move(solution);
        }
        if (searchesLocally && !local) {
            local.emplace(board, effort, hasBlanks ? depthFirst.drawSeed() : 0);
        }
        if (auto moves = local ? local->run(2 * depthFirst.takeWork()) : std::nullopt) {
            return {Verdict::Winnable, std::move(*moves)};
        }
    }
}

bool hasHundredsOfTwins(const Board& board) {
    constexpr int many = 500;
    return board.undealtCount() > many ||
           std::ranges::any_of(board.faceCounts(), [](int count) { return count > many; });
}

/// Sweeps most of the board away, and searches what is left. That can win, but proves no loss.
std::optional<std::vector<Pair>> winBySweeping(Board board, FirstSegment firstSegment, std::uint64_t seed,
                                               Effort& effort) {
    std::vector<Pair> moves = sweep(board, firstSegment, seed, effort);
    if (effort.isSpent()) {
        return std::nullopt;
    }
    Effort ending(effort, 100'000 + 2'000 * std::min(board.tileCount(), 10'000));
    const Solution rest = searchByTurns(board, seed, ending);
    moves.insert(moves.end(), rest.moves.begin(), rest.moves.end());
    return rest.verdict == Verdict::Winnable ? std::optional(std::move(moves)) : std::nullopt;
}

} // namespace

Solution searchOrders(const Board& board, std::uint64_t seed, Effort& effort) {
    if (hasHundredsOfTwins(board)) {
        // Links of one segment strand the last tiles, unless each row or column is cleared by itself.
        const bool isStraight = linksAreStraight(board.rules);
        Random random(seed);
        for (const FirstSegment straight : {FirstSegment::Row, FirstSegment::Column}) {
            if (auto moves =
                    winBySweeping(board, isStraight ? straight : FirstSegment::Any, random.next(), effort)) {
                return {Verdict::Winnable, std::move(*moves)};
            }
            if (effort.isSpent()) {
                return {};
            }
        }
    }
    return searchByTurns(board, seed, effort);
}

} // namespace linkleap
