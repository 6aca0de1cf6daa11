#include "linkup/rules/link_piece.h"

namespace linkleap {
namespace {

Piece withSortedMoves(Piece piece) {
    std::ranges::sort(piece.moves);
    piece.moves.erase(std::unique(piece.moves.begin(), piece.moves.end()), piece.moves.end());
    return piece;
}

LinkPiece withReflections(Point step, bool slides) {
    Piece piece;
    for (int turn = 0; turn < 4; ++turn, step = {-step.y, step.x}) {
        piece.moves.push_back({step, slides});
        piece.moves.push_back({{step.y, step.x}, slides});
    }
    return LinkPiece::of(std::move(piece)).value();
}

} // namespace

std::optional<LinkPiece> LinkPiece::of(Piece piece) {
    std::erase_if(piece.moves, [](const Move& move) { return move.step == Point{}; });
    if (piece.moves.empty() || piece.hops()) {
        return std::nullopt;
    }
    LinkPiece link;
    piece = withSortedMoves(std::move(piece));
    if (piece != link.piece()) {
        Piece flipped = piece;
        for (Move& move : flipped.moves) {
            move.step.y = -move.step.y;
            move.corner.y = -move.corner.y;
        }
        link.forms_ = std::make_shared<const Forms>(Forms{std::move(piece), std::move(flipped)});
    }
    return link;
}

LinkPiece LinkPiece::leaper(Point step) {
    return withReflections(step, false);
}

LinkPiece LinkPiece::rider(Point step) {
    return withReflections(step, true);
}

const Piece& LinkPiece::piece() const {
    static const Piece rook = withSortedMoves(Piece::rook());
    return isRook() ? rook : forms_->written;
}

const Piece& LinkPiece::onBoard() const {
    static const Piece rook = Piece::rook();
    return isRook() ? rook : forms_->onBoard;
}

std::strong_ordering operator<=>(const LinkPiece& a, const LinkPiece& b) {
    return a.isRook() || b.isRook() ? b.isRook() <=> a.isRook() : a.piece() <=> b.piece();
}

} // namespace linkleap
