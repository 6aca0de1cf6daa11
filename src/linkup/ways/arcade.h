#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/records/records.h"
#include "linkup/session/saved_game.h"

// An arcade run is a row of time attacks. All that it carries is in the saved game of its present board.
namespace linkleap {

/// A run as it stands before one of its boards.
struct ArcadeRun {
    /// From 1.
    std::uint64_t seed = 1;
    int board = 1;
    int score = 0;
    int hints = Tally::hintsInTimeAttack;
    int shuffles = Tally::shufflesInTimeAttack;

    /// How the run goes on, if `saved` is an arcade board that has been cleared.
    static std::optional<ArcadeRun> after(const SavedGame& saved);

    /// The same seed always gives the same boards.
    DealRequest request() const;
    /// Takes the deal of `request`.
    SavedGame game(Deal deal) const;
};

/// Of the run that a game with this origin belongs to.
std::uint64_t arcadeSeedOf(const Origin& origin);

/// Zero if no run has scored.
int bestArcadeScore(const Records& records);

} // namespace linkleap
