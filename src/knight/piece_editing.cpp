#include "knight/piece_editing.h"

#include "solver/geometry.h"

#include <functional>
#include <utility>

namespace linkleap {
namespace {

Move turned(Move move) {
    move.step = {-move.step.y, move.step.x};
    move.corner = {-move.corner.y, move.corner.x};
    return move;
}

std::vector<Move> imagesOf(Move move, MoveSymmetry symmetry) {
    std::vector<Move> images;
    for (int turns = 0; turns < (symmetry.rotate ? 4 : 1); ++turns, move = turned(move)) {
        images.push_back(move);
        if (symmetry.mirror) {
            Move& mirrored = images.emplace_back(move);
            mirrored.step.x = -move.step.x;
            mirrored.corner.x = -move.corner.x;
        }
    }
    return images;
}

/// Whether a square of the pad has room for only one of the two.
bool shareAPlace(const Move& a, const Move& b) {
    return padSquareOf(a) == padSquareOf(b) && a.hops() == b.hops() && a.bends() == b.bends();
}

/// The same move, without the fields that make no difference to it. A hop of one step becomes null.
Move simplest(Move move) {
    if (move.hops()) {
        return {move.range == 1 ? Point{} : move.step, true, move.range, false, move.hop};
    }
    if (move.slides && move.range != 1) {
        return {.step = move.step, .slides = true, .range = move.range, .corner = move.corner};
    }
    return {.step = move.step, .lame = move.lame && kingLength(move.step) > 1, .corner = move.corner};
}

/// For two moves of one step: whether the first always lands wherever the second does.
bool covers(const Move& wider, const Move& narrower) {
    return wider.corner == narrower.corner &&
           (wider.hop == narrower.hop || (wider.hop == Hop::Cannon && narrower.hops())) &&
           wider.mostSteps() >= narrower.mostSteps() && (narrower.lame || !wider.lame);
}

} // namespace

Piece normalised(Piece piece) {
    std::ranges::transform(piece.moves, piece.moves.begin(), simplest);
    std::ranges::sort(piece.moves);
    piece.moves.erase(std::ranges::unique(piece.moves).begin(), piece.moves.end());
    Piece kept;
    for (auto first = piece.moves.begin(); first != piece.moves.end();) {
        const auto sameStep =
            std::ranges::equal_range(first, piece.moves.end(), first->step, {}, &Move::step);
        for (const Move& move : sameStep) {
            const auto coversIt = [&](const Move& other) { return other != move && covers(other, move); };
            if (move.step != Point{} && std::ranges::none_of(sameStep, coversIt)) {
                kept.moves.push_back(move);
            }
        }
        first = sameStep.end();
    }
    return kept;
}

Piece leaper(Point step) {
    return toggled({}, {Move{step}}, {.mirror = true, .rotate = true});
}

std::vector<Move> bentMoves(Point corner, Move onward) {
    std::vector<Move> moves;
    for (Move move : imagesOf(onward, {.rotate = true})) {
        move.corner = corner;
        if (dot(corner, move.step) > 0) {
            moves.push_back(move);
        }
    }
    return moves;
}

Piece toggled(Piece piece, const std::vector<Move>& moves, MoveSymmetry symmetry) {
    const bool adds = std::ranges::none_of(piece.moves, std::bind_front(shareAPlace, moves.front()));
    for (const Move& image : imagesOf(moves.front(), symmetry)) {
        std::erase_if(piece.moves, std::bind_front(shareAPlace, image));
    }
    for (const Move& move : moves) {
        for (const Move& image : imagesOf(move, symmetry)) {
            std::erase(piece.moves, image);
            if (adds) {
                piece.moves.push_back(image);
            }
        }
    }
    return normalised(std::move(piece));
}

} // namespace linkleap
