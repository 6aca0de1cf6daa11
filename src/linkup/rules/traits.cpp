#include "linkup/rules/traits.h"

namespace linkleap {

bool linksRunBothWays(const Rules& rules) {
    const std::vector<Move>& moves = rules.link.piece().moves;
    return std::ranges::all_of(moves, [&](Move move) {
        move.step = -move.step;
        // A lame leap's legs and a bent move's corner lie by its start, so the way back passes other cells.
        return !move.lame && !move.bends() && std::ranges::binary_search(moves, move);
    });
}

bool roomsAreWithinReach(const Board& board) {
    if (board.rules.segments == Rules::anySegments) {
        return linksRunBothWays(board.rules);
    }
    return linksByRook(board.rules) && board.rules.segments >= 2 && !board.hasWalls();
}

bool linksChangeColour(const Rules& rules) {
    return rules.segments == 1 && tilesStayPut(rules) &&
           std::ranges::all_of(rules.link.piece().moves, [](const Move& move) {
               return !move.slides && taxicabLength(move.landing()) % 2 == 1;
           });
}

bool linksKeepColour(const Rules& rules) {
    return std::ranges::all_of(rules.link.piece().moves, [](const Move& move) {
        return taxicabLength(move.landing()) % 2 == 0 && (!move.slides || taxicabLength(move.step) % 2 == 0);
    });
}

} // namespace linkleap
