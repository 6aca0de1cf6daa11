#include "linkup/session/tally.h"

namespace linkleap {

Tally Tally::begin(Pace pace, int tiles) {
    Tally tally{.pace = pace, .tiles = tiles, .fewestTiles = tiles};
    tally.deadline = tally.fullBar();
    return tally;
}

Tally Tally::again() const {
    Tally tally = begin(pace, tiles);
    tally.coached = isHelped();
    return tally;
}

void Tally::notePair(int tilesLeft) {
    // Only new ground counts, or undoing and redoing one pair would earn without end.
    if (tilesLeft >= fewestTiles) {
        return;
    }
    fewestTiles = tilesLeft;
    if (pace != Pace::TimeAttack || isOutOfTime()) {
        return;
    }
    combo = std::min(liveCombo() + 1, longestCombo);
    lastPairAt = elapsed;
    score += 10 * combo;
    deadline = std::min(deadline + timeForPair, elapsed + fullBar());
    if (tilesLeft == 0) {
        score += static_cast<int>(timeLeft() / Milliseconds(100));
    }
    score = std::min(score, 1'000'000'000); // what a saved game can hold; only an edited one gets near
}

int Tally::stars() const {
    if (isHelped()) {
        return solutionShown ? 0 : 1;
    }
    return elapsed <= par() ? 3 : 2;
}

} // namespace linkleap
