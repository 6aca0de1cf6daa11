#pragma once

#include "linkup/records/fingerprint.h"
#include "linkup/rules/board.h"
#include "linkup/session/clock.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace linkleap {

enum class Pace : std::uint8_t { Relaxed, Classic, TimeAttack };

/// Why an attempt counts as helped. `Earlier` is help in another attempt at the same deal.
enum class Help : std::uint8_t { None, Earlier, Design, Coach, Hint, Shuffle, Solution };

/// What one pair earned in a time attack or the arcade.
struct Reward {
    /// With the last pair, this includes the points for the time left.
    int points = 0;
    /// What went back into the bar, which is less when the bar is nearly full.
    Milliseconds time{};
    int combo = 0;
    bool hint = false;
    bool shuffle = false;
};

/// What an attempt has used and earned. None of it is part of the history, so undo refunds nothing.
struct Tally {
    static constexpr int hintsInTimeAttack = 3;
    static constexpr int shufflesInTimeAttack = 2;
    static constexpr int mostMissesForTwoStars = 2;
    static constexpr int longestCombo = 5;
    static constexpr Milliseconds comboWindow{4000};
    static constexpr Milliseconds lowTime{10'000};
    static constexpr Milliseconds usualTimeForPair{2500};
    /// What a saved game can hold of any count. Only an edited one gets near.
    static constexpr int mostCounted = 1'000'000'000;

    Pace pace = Pace::Classic;
    /// On the board at the start, and the fewest there have been since.
    int tiles = 0;
    int fewestTiles = 0;
    Milliseconds elapsed{};
    int hints = 0;
    int shuffles = 0;
    /// The coach's verdict or its rewind was seen.
    bool coached = false;
    /// The board was seen in Design, where no clock runs and its solution is at hand.
    bool studied = false;
    bool solutionShown = false;
    /// The result is in the records, so undoing and winning again adds nothing.
    bool recorded = false;
    /// Another attempt at this deal had help.
    bool helpedEarlier = false;
    /// 1 for the first game played on this deal.
    int attempt = 1;
    /// The position that the last hint was for. Seeing that hint again is free.
    Fingerprint hintedPosition = 0;

    /// What each tile adds to the time for three stars: see `parPerTileOf`.
    Milliseconds parPerTile{2500};

    // On a word board
    bool countsMisses = false;
    int misses = 0;
    /// The looks of the tiles that were in those wrong pairs.
    std::vector<Look> missed{};

    // Time attack and arcade
    Milliseconds deadline{};
    Milliseconds lastPairAt{};
    /// The pairs taken in a row, each within `comboWindow` of the last.
    int chain = 0;
    int score = 0;
    /// What `hints` and `shuffles` may rise to.
    int hintsGiven = hintsInTimeAttack;
    int shufflesGiven = shufflesInTimeAttack;
    /// No pair could be linked, and no shuffle was left.
    bool stuck = false;

    static Tally begin(Pace pace, int tiles);
    /// A new attempt at the same deal, which remembers what help has already given away.
    Tally again() const;

    /// Nothing unless the pair scores, which puts up to `timeForPair` back in the bar.
    std::optional<Reward> notePair(int tilesLeft, Milliseconds timeForPair = usualTimeForPair);
    void noteMiss(Look first, Look second);

    /// A pair has been taken or missed, or a shuffle made, even if it was then undone.
    bool isBegun() const { return fewestTiles < tiles || shuffles > 0 || misses > 0; }

    /// The one that gave most away.
    Help help() const;
    bool isHelped() const { return help() != Help::None; }
    bool isRationed() const { return pace == Pace::TimeAttack; }
    /// Both mean something only when help is rationed.
    int hintsLeft() const { return std::max(0, hintsGiven - hints); }
    int shufflesLeft() const { return std::max(0, shufflesGiven - shuffles); }
    bool mayHint() const { return !isRationed() || hintsLeft() > 0; }
    bool mayShuffle() const { return !isRationed() || shufflesLeft() > 0; }
    /// The verdict, the rewind and the solution would make a time attack pointless.
    bool mayBeCoached() const { return !isRationed(); }

    /// The most time that the bar holds.
    Milliseconds fullBar() const { return Milliseconds(20'000 + 400 * std::min(tiles, 480)); }
    Milliseconds timeLeft() const { return std::max(Milliseconds(), deadline - elapsed); }
    bool isTimeLow() const { return pace == Pace::TimeAttack && timeLeft() <= lowTime; }
    bool isOutOfTime() const { return pace == Pace::TimeAttack && elapsed >= deadline; }
    bool isLost() const { return stuck || isOutOfTime(); }
    /// What the last pair's points were multiplied by. Zero once the chain has lapsed.
    int liveCombo() const { return elapsed - lastPairAt <= comboWindow ? std::min(chain, longestCombo) : 0; }
    /// Of `comboWindow`: how long the next pair has to keep the chain.
    Milliseconds comboTimeLeft() const {
        return liveCombo() > 0 ? comboWindow - (elapsed - lastPairAt) : Milliseconds();
    }

    /// For a won game: one for winning, two without help, three if also within par. On a word board, misses
    /// count in place of time. None if the solution was shown.
    int stars() const;
    Milliseconds par() const { return Milliseconds(10'000) + parPerTile * tiles; }

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// More for a piece whose links take longer to see, and for tiles that must be turned over.
Milliseconds parPerTileOf(const Board& board);

} // namespace linkleap
