#include "knight/piece_editing.h"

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

} // namespace

Piece normalised(Piece piece) {
    auto& moves = piece.moves;
    std::erase_if(moves, [](const Move& move) { return move.step == Point{}; });
    std::ranges::sort(moves, {}, [](const Move& move) { return std::pair(move.step, !move.slides); });
    moves.erase(std::ranges::unique(moves, {}, &Move::step).begin(), moves.end());
    return piece;
}

Piece leaper(Point step) {
    return toggled({}, {step}, {.mirror = true, .rotate = true});
}

Piece toggled(Piece piece, Move move, MoveSymmetry symmetry) {
    const bool adds = std::ranges::find(piece.moves, move.step, &Move::step) == piece.moves.end();
    for (const Point image : imagesOf(move.step, symmetry)) {
        std::erase_if(piece.moves, [&](const Move& other) { return other.step == image; });
        if (adds) {
            piece.moves.push_back({image, move.slides});
        }
    }
    return normalised(std::move(piece));
}

} // namespace linkleap
