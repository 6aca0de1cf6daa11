#pragma once

#include "linkup/session/clock.h"

#include <algorithm>
#include <cstdint>

namespace linkleap {

enum class Pace : std::uint8_t { Relaxed, Classic, TimeAttack };

/// What an attempt has used and earned. None of it is part of the history, so undo refunds nothing.
struct Tally {
    static constexpr int hintsInTimeAttack = 3;
    static constexpr int shufflesInTimeAttack = 2;
    static constexpr int longestCombo = 5;
    static constexpr Milliseconds comboWindow{4000};
    static constexpr Milliseconds timeForPair{2500};

    Pace pace = Pace::Classic;
    /// On the board at the start, and the fewest there have been since.
    int tiles = 0;
    int fewestTiles = 0;
    Milliseconds elapsed{};
    int hints = 0;
    int shuffles = 0;
    /// The coach's verdict or its rewind was seen, or an earlier attempt at this deal had help.
    bool coached = false;
    bool solutionShown = false;
    /// The result is in the records, so undoing and winning again adds nothing.
    bool recorded = false;

    // Time attack
    Milliseconds deadline{};
    Milliseconds lastPairAt{};
    int combo = 0;
    int score = 0;

    static Tally begin(Pace pace, int tiles);
    /// A new attempt at the same deal, which remembers what help has already given away.
    Tally again() const;

    void notePair(int tilesLeft);

    bool isHelped() const { return hints > 0 || shuffles > 0 || coached || solutionShown; }
    bool mayHint() const { return pace != Pace::TimeAttack || hints < hintsInTimeAttack; }
    bool mayShuffle() const { return pace != Pace::TimeAttack || shuffles < shufflesInTimeAttack; }
    /// The verdict, the rewind and the solution would make a time attack pointless.
    bool mayBeCoached() const { return pace != Pace::TimeAttack; }

    /// The most time that the bar holds.
    Milliseconds fullBar() const { return Milliseconds(20'000 + 400 * std::min(tiles, 480)); }
    Milliseconds timeLeft() const { return std::max(Milliseconds(), deadline - elapsed); }
    bool isOutOfTime() const { return pace == Pace::TimeAttack && elapsed >= deadline; }
    /// Zero once the chain has lapsed.
    int liveCombo() const { return elapsed - lastPairAt <= comboWindow ? combo : 0; }

    /// For a won game: one for winning, two without help, three if also within par. None if the solution was
    /// shown.
    int stars() const;
    Milliseconds par() const { return Milliseconds(10'000 + 2'500 * tiles); }

    friend bool operator==(const Tally&, const Tally&) = default;
};

} // namespace linkleap
