#include "linkup/rules/traits.h"

namespace linkleap {

const Piece& linkPiece(const Rules& /*rules*/) {
    static const Piece rook = Piece::rook();
    return rook;
}

bool wallsBoundLinks(const Rules& rules) {
    return std::ranges::all_of(linkPiece(rules).moves,
                               [](const Move& move) { return taxicabLength(move.step) == 1; });
}

bool linksByRook(const Rules& rules) {
    return std::ranges::is_permutation(linkPiece(rules).moves, Piece::rook().moves);
}

} // namespace linkleap
