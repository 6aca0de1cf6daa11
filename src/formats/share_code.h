#pragma once

#include "formats/input_error.h"
#include "linkup/rules/board.h"

#include <optional>

// A board and its rules on one line, for a chat or a mail. docs/files.md gives the layout.
namespace linkleap {

QString writeShareCode(const Board& board);

/// Whether the text has something in it that starts as a code does, sound or not.
bool holdsShareCode(const QString& text);

/// The board of the first code in the text, which may be a whole message that has broken the code across
/// lines. Nothing if there is no code. Throws an InputError if it is damaged or too new.
std::optional<Board> readShareCode(const QString& text);

} // namespace linkleap
