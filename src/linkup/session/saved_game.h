#pragma once

#include "linkup/rules/game.h"
#include "linkup/session/tally.h"
#include "linkup/solve/luck.h"

namespace linkleap {

/// Where a game came from.
struct Origin {
    enum class Kind : std::uint8_t { Free, Daily, Level, Arcade, Race };

    Kind kind = Kind::Free;
    /// A daily board's date as 2026-12-31, what records know a level of a pack by, an arcade run's seed, or
    /// one of `rivalNames`.
    std::string id{};

    friend auto operator<=>(const Origin&, const Origin&) = default;
};

/// A rival's whole game, known before the race starts. The race shows it as the player's clock runs.
struct RivalRun {
    std::vector<Action> actions{};
    /// When each is made, in rising order.
    std::vector<Milliseconds> times{};

    friend bool operator==(const RivalRun&, const RivalRun&) = default;
};

/// Everything about a game that is saved.
struct SavedGame {
    Game game;
    Tally tally;
    Origin origin{};
    /// As measured.
    std::optional<Difficulty> difficulty{};
    /// Winning moves from the start and from just after shuffles, by the number of actions done.
    std::map<std::size_t, std::vector<Pair>> proofs{};
    /// The clock at each of the game's actions. Release 1.0 kept none: see `moveTimes`.
    std::vector<Milliseconds> times{};
    /// The seed that dealt it. A board that came with its faces, from a file or a share code, has none.
    std::optional<std::uint64_t> dealNumber{};
    /// Of the shape that it was dealt from, or zero if it was not dealt.
    Fingerprint shape = 0;
    std::optional<RivalRun> rival{};

    bool isOver() const { return game.isWon() || tally.isLost(); }
    /// There is nothing to come back to. A cleared arcade board is over, but its run goes on.
    bool isFinished() const { return tally.isLost() || (game.isWon() && tally.arcadeBoard == 0); }
    /// The player has put something into it that a fresh deal would lose.
    bool isPlayed() const { return tally.isBegun() || !game.actions().empty() || tally.arcadeBoard > 1; }
    /// `times`, or if there are none, the game's time spread evenly over its moves.
    std::vector<Milliseconds> moveTimes() const;
    /// A new attempt at the same deal.
    SavedGame fromTheStart() const;
};

} // namespace linkleap
