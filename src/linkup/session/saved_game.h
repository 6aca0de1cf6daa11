#pragma once

#include "linkup/rules/game.h"
#include "linkup/session/tally.h"
#include "linkup/solve/luck.h"
#include "linkup/ways/way.h"

namespace linkleap {

/// Everything about a game that is saved.
struct SavedGame {
    Game game;
    Tally tally;
    AnyWay way{};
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
    /// It was opened from a file, which may be anyone's and may be opened again, so it is not recorded.
    bool fromFile = false;

    const Origin& origin() const { return way->origin(); }
    bool isOver() const { return game.isWon() || tally.isLost() || way->isDecided(); }
    bool entersRecords() const { return !fromFile && way->rules().isSolo; }
    /// There is nothing to come back to.
    bool isFinished() const { return tally.isLost() || (isOver() && !way->hasLaterBoards()); }
    /// The player has put something into it that a fresh deal would lose.
    bool isPlayed() const { return tally.isBegun() || !game.actions().empty() || way->isBegun(); }
    /// Attempts at one deal are one game, and so are the boards of one run.
    bool isSameGame(const SavedGame& other) const;
    /// `times`, or if there are none, the game's time spread evenly over its moves.
    std::vector<Milliseconds> moveTimes() const;
    /// A new attempt at the same deal. It is the player's own, even if this one came from a file.
    SavedGame fromTheStart() const;
};

} // namespace linkleap
