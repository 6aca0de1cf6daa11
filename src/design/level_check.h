#pragma once

#include "linkup/records/fingerprint.h"
#include "linkup/solve/luck.h"
#include "linkup/solve/winnability.h"

namespace linkleap {

/// What a pack's author should know of each level, found quickly enough to do for 200.
struct LevelCheck {
    /// For a board with `?` tiles, both are of one deal.
    Verdict verdict = Verdict::Undecided;
    std::optional<Luck> luck{};
    /// Levels that differ in this are not the same.
    Fingerprint fingerprint = 0;

    /// The higher, the easier. Those whose luck is not known come last.
    double ease() const { return luck ? luck->share() : -1; }
};

LevelCheck checkLevel(const Board& board, const std::stop_token& stop);

/// False if no face has more than two tiles, so that they can be paired in only one way.
bool solutionsMayVary(const Board& board);
/// False if, besides, no tile falls. No move can then lose.
bool difficultyMayVary(const Board& board);

} // namespace linkleap
