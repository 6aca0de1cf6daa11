#pragma once

#include "formats/judge/judge_file.h"
#include "formats/judge/knight_judge.h"
#include "formats/own/board_file.h"
#include "formats/own/challenge_code.h"
#include "formats/text/fen_text.h"
#include "knight/tour_matrix.h"
#include "linkup/session/saved_game.h"
#include "linkup/ways/pack.h"

#include <variant>

namespace linkleap {

/// A text that does not read as it was taken, but may with another separator.
struct UnclearImport {
    InputError error;
};

/// A text or a sheet that looks like a word list. The user may have a say in how it is read.
struct ListFile {
    QByteArray bytes;
    QString encoding{};
};

/// Anything that the window opens.
using Document = std::variant<BoardFile, UnclearImport, ListFile, Pack, SavedGame, Challenge, Scene,
                              std::vector<JudgeBoard>, std::vector<KnightCase>, TourMatrix, FenPosition>;

/// Identifies the file, and reads it whole. Throws an InputError, which may be an EncodingError.
Document readDocument(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace linkleap
