#pragma once

#include "solver/piece.h"

// Building a piece move by move, as the move pad does.
namespace linkleap {

/// Sorts the moves, and drops null ones and those that another of the same step covers, as R covers W and
/// N covers nN. One step may keep several moves, such as a slide and a hop.
Piece normalised(Piece piece);

/// All eight reflections of the step.
Piece leaper(Point step);

/// The moves that leap to `corner` and go on outward by `onward`'s step, or by a quarter turn of it.
std::vector<Move> bentMoves(Point corner, Move onward);

/// The square of the pad that a move is put on: its corner, or else its step.
constexpr Point padSquareOf(const Move& move) {
    return move.bends() ? move.corner : move.step;
}

struct MoveSymmetry {
    /// Left to right.
    bool mirror = false;
    /// By quarter turns.
    bool rotate = false;
};

/// Adds moves of one square of the pad, with their images. A square can hold a hop, a bend and one other move
/// together. If it holds one of the first move's sort already, the moves are taken away instead.
Piece toggled(Piece piece, const std::vector<Move>& moves, MoveSymmetry symmetry);

} // namespace linkleap
