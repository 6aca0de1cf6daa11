#pragma once

#include "formats/text/input_error.h"
#include "linkup/rules/board.h"

#include <optional>

// A board and its rules on one line, for a chat or a mail. docs/maintainers/formats.md gives the layout.
namespace linkleap {

/// Of the board `asShared`. Empty if it would unpack to more than any code may.
QString writeShareCode(const Board& board);

/// Past this many characters, chats and mail programs cut a line or choke on it.
inline constexpr qsizetype longestShortCode = 20'000;
/// Nothing if the board is too large for a line, as one with photos is.
std::optional<QString> writeShortShareCode(const Board& board);

/// How many things in the text start as a code does, sound or not.
qsizetype countShareCodes(const QString& text);

/// The board of the first code in the text, which may be a whole message that has broken the code across
/// lines. Nothing if there is no code. Throws an InputError if it is damaged, too new or too large.
/// `packedBytes` is the size of the picture that the text came out of, if it did.
std::optional<Board> readShareCode(const QString& text, std::optional<qsizetype> packedBytes = {});
/// The same for every code, in order, and each board once. They share one limit.
std::vector<Board> readShareCodes(const QString& text);

} // namespace linkleap
