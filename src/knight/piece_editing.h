#pragma once

#include "solver/piece.h"

// Building a piece move by move, as the move pad does.
namespace linkleap {

/// Sorts the moves, and drops null ones and those that another of the same step covers, as R covers W and
/// N covers nN. One step may keep several moves, such as a slide and a hop.
Piece normalised(Piece piece);

/// All eight reflections of the step.
Piece leaper(Point step);

struct MoveSymmetry {
    /// Left to right.
    bool mirror = false;
    /// By quarter turns.
    bool rotate = false;
};

/// Takes the move's step and its images away if the piece has that step, and adds them if not.
Piece toggled(Piece piece, Move move, MoveSymmetry symmetry);

} // namespace linkleap
