#pragma once

#include "formats/judge/knight_judge.h"
#include "formats/text/fen_text.h"
#include "knight/tour_matrix.h"

#include <variant>

namespace linkleap {

/// The text of a piece, which `readPiece` takes.
struct PastedPiece {
    QString text;
};

/// Text that is not for Knight mode.
struct PastedOther {
    /// Its format says which mode it is for. Otherwise it could only be guessed to be tiles or a list.
    bool isKnown = false;
};

using KnightPaste = std::variant<PastedOther, InputError, Scene, FenPosition, PastedPiece, TourMatrix,
                                 std::vector<KnightCase>>;

/// What text that is pasted in Knight mode stands for, or the fault in it.
KnightPaste readKnightPaste(const QString& text);

} // namespace linkleap
