#pragma once

#include "formats/board_file.h"
#include "formats/judge_file.h"
#include "formats/knight_judge.h"
#include "linkup/session/pack.h"
#include "linkup/session/saved_game.h"

#include <variant>

namespace linkleap {

/// A text that does not read as it was taken, but may with another encoding or separator.
struct UnclearImport {
    InputError error;
};

/// Anything that the window opens.
using Document = std::variant<BoardFile, UnclearImport, Pack, SavedGame, Scene, std::vector<JudgeBoard>,
                              std::vector<KnightCase>>;

/// Identifies the file, and reads it whole. Throws an InputError.
Document readDocument(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace linkleap
