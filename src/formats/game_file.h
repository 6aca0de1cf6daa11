#pragma once

#include "formats/input_error.h"
#include "linkup/session/saved_game.h"

// A saved game, .linkgame. docs/files.md gives the layout.
namespace linkleap {

bool looksLikeGame(const QByteArray& bytes);

/// Every action and proof is replayed, so what is returned can be played. Throws an InputError.
SavedGame readGame(const QByteArray& bytes);
QByteArray writeGame(const SavedGame& match);

} // namespace linkleap
