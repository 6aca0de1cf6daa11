#include "linkup/solve/winnability.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/search/order_search.h"
#include "linkup/solve/search/pairing_search.h"
#include "linkup/solve/search/parallel_search.h"
#include "linkup/solve/stuck_tiles.h"

#include <thread>

namespace linkleap {

Solution solveBoard(const Board& board, Effort& effort) {
    const bool byPairings = suitsPairingSearch(board);
    // The pairing search soon finds a tile that can never link, so it needs the quick proofs only where
    // walls, the piece or listed pairs may leave a tile without a partner.
    if (!byPairings || !linksByRook(board.rules) || board.hasWalls() || !facesDecideMatching(board)) {
        if (auto stuck = provablyStuckTiles(board, effort); !stuck.empty()) {
            return {Verdict::Unwinnable, {}, std::move(stuck)};
        }
    }
    if (effort.isSpent()) {
        return {};
    }
    if (byPairings) {
        return searchPairings(board, effort);
    }
    if (!suitsParallelSearch(board)) {
        return searchOrders(board, 0, effort);
    }
    // Most boards are decided before threads would pay. The dealer never asks for more than this opening.
    Effort opening(effort, Effort::oneSecond / 60);
    Solution solution = searchOrders(board, 0, opening);
    return solution.verdict != Verdict::Undecided || effort.isSpent()
               ? solution
               : searchInParallel(board, static_cast<int>(std::thread::hardware_concurrency()), effort);
}

} // namespace linkleap
