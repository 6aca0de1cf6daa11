#include "linkup/solve/winnability.h"

#include "linkup/rules/traits.h"
#include "linkup/solve/order_search.h"
#include "linkup/solve/pairing_search.h"
#include "linkup/solve/stuck_tiles.h"

namespace linkleap {

Solution solveBoard(const Board& board, Effort& effort) {
    const bool byPairings = suitsPairingSearch(board);
    // The pairing search soon finds a tile that can never link, so it needs the quick proofs only where
    // walls or the piece may leave a room with an odd count.
    if (!byPairings || !linksByRook(board.rules) || board.hasWalls()) {
        if (auto stuck = provablyStuckTiles(board, effort); !stuck.empty()) {
            return {Verdict::Unwinnable, {}, std::move(stuck)};
        }
    }
    if (effort.isSpent()) {
        return {};
    }
    return byPairings ? searchPairings(board, effort) : searchOrders(board, 0, effort);
}

} // namespace linkleap
