#pragma once

#include "linkup/session/saved_game.h"

#include <QString>

namespace linkleap {

// A deal and a run on it, on one line, for a friend to race. docs/maintainers/formats.md gives the layout.

/// A game whose moves are to be raced.
struct Challenge {
    SavedGame run;
};

/// Of the moves that stand in `run`, and their times. Nothing if it is too long for a chat or a mail.
std::optional<QString> writeChallengeCode(const SavedGame& run);

/// Whether something in the text starts as such a code does, sound or not.
bool hasChallengeCode(const QString& text);
/// The saved game's file that the first code in the text holds. The text may be a whole message that has
/// broken the code across lines. Throws an InputError if the code is damaged, too new or too large.
QByteArray unpackChallengeCode(const QString& text);

} // namespace linkleap
