#pragma once

#include "linkup/ways/race.h"
#include "play/open_pack.h"

namespace linkleap {

/// How a game is named and framed, above its board and on the home page.
struct GameHeading {
    Q_DECLARE_TR_FUNCTIONS(GameHeading)

public:
    QString title;
    /// As "14 × 8 · Hard · Deal 81723".
    QString details;
    QString tip;
    int scenery = 0;

    /// `pack` is the one that the game is from, or null.
    static GameHeading of(const SavedGame& saved, const SharedPack& pack);
    /// The size, and the rules where they differ from the classic ones.
    static QString summaryOf(const Board& board);
    static QString nameOf(Rival rival);
    static QString raceTitle(Rival rival);
};

} // namespace linkleap
