#include "knight/piece_editing.h"

#include "solver/geometry.h"

#include <utility>

namespace linkleap {
namespace {

std::vector<Point> imagesOf(Point step, MoveSymmetry symmetry) {
    std::vector<Point> images;
    for (int turns = 0; turns < (symmetry.rotate ? 4 : 1); ++turns) {
        images.push_back(step);
        if (symmetry.mirror) {
            images.push_back({-step.x, step.y});
        }
        step = {-step.y, step.x};
    }
    return images;
}

/// The same move, without the fields that make no difference to it. A hop of one step becomes null.
Move simplest(Move move) {
    if (move.hops()) {
        return {move.range == 1 ? Point{} : move.step, true, move.range, false, move.hop};
    }
    if (move.slides && move.range != 1) {
        return {move.step, true, move.range};
    }
    return {.step = move.step, .lame = move.lame && kingLength(move.step) > 1};
}

/// For two moves of one step: whether the first always lands wherever the second does.
bool covers(const Move& wider, const Move& narrower) {
    return (wider.hop == narrower.hop || (wider.hop == Hop::Cannon && narrower.hops())) &&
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
    return toggled({}, {step}, {.mirror = true, .rotate = true});
}

Piece toggled(Piece piece, Move move, MoveSymmetry symmetry) {
    const bool adds = std::ranges::find(piece.moves, move.step, &Move::step) == piece.moves.end();
    for (const Point image : imagesOf(move.step, symmetry)) {
        std::erase_if(piece.moves, [&](const Move& other) { return other.step == image; });
        if (adds) {
            piece.moves.push_back(move);
            piece.moves.back().step = image;
        }
    }
    return normalised(std::move(piece));
}

} // namespace linkleap
