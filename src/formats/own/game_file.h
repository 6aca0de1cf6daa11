#pragma once

#include "formats/text/text_decoding.h"
#include "linkup/session/saved_game.h"

// A saved game, .linkgame. docs/maintainers/formats.md gives the layout.
namespace linkleap {

bool isGameFile(const QByteArray& utf8);

/// Every action and proof is replayed, so what is returned can be played. Throws an InputError.
SavedGame readGame(const QByteArray& bytes);
SavedGame readGame(const DecodedText& text);
QByteArray writeGame(const SavedGame& saved);
/// For a file that may be sent to others: the same game, with only what `asShared` keeps of its board.
QByteArray writeSharedGame(const SavedGame& saved);

} // namespace linkleap
