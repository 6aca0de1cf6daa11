#include "linkup/session/tally.h"

#include "solver/geometry.h"

namespace linkleap {

Tally Tally::begin(Pace pace, int tiles) {
    Tally tally{.pace = pace, .tiles = tiles, .fewestTiles = tiles};
    tally.deadline = tally.fullBar();
    return tally;
}

Tally Tally::again() const {
    Tally tally = begin(pace, tiles);
    tally.parPerTile = parPerTile;
    tally.helpedEarlier = isHelped();
    tally.attempt = std::min(attempt + (isBegun() || isLost() ? 1 : 0), mostCounted);
    return tally;
}

std::optional<Reward> Tally::notePair(int tilesLeft, Milliseconds timeForPair) {
    // Only new ground counts, or undoing and redoing one pair would earn without end.
    if (tilesLeft >= fewestTiles) {
        return std::nullopt;
    }
    fewestTiles = tilesLeft;
    if (pace != Pace::TimeAttack || isLost()) {
        return std::nullopt;
    }
    chain = liveCombo() > 0 ? std::min(chain + 1, mostCounted) : 1;
    lastPairAt = elapsed;
    Reward reward{.points = 10 * liveCombo(),
                  .time = std::clamp(fullBar() - timeLeft(), Milliseconds(), timeForPair),
                  .combo = liveCombo()};
    deadline += reward.time;
    if (tilesLeft == 0) {
        reward.points += static_cast<int>(std::min(timeLeft(), fullBar()) / Milliseconds(100));
    }
    score = std::min(score + reward.points, mostCounted);
    return reward;
}

void Tally::noteMiss(Look first, Look second) {
    misses = std::min(misses + 1, mostCounted);
    for (const Look look : {first, second}) {
        if (std::ranges::count(missed, look) == 0) {
            missed.push_back(look);
        }
    }
}

Help Tally::help() const {
    if (solutionShown) {
        return Help::Solution;
    }
    if (shuffles > 0) {
        return Help::Shuffle;
    }
    if (hints > 0) {
        return Help::Hint;
    }
    if (coached) {
        return Help::Coach;
    }
    if (studied) {
        return Help::Design;
    }
    return helpedEarlier ? Help::Earlier : Help::None;
}

int Tally::stars() const {
    if (isHelped()) {
        return solutionShown ? 0 : 1;
    }
    if (countsMisses) {
        return misses == 0 ? 3 : misses <= mostMissesForTwoStars ? 2 : 1;
    }
    return elapsed <= par() ? 3 : 2;
}

Milliseconds parPerTileOf(const Board& board) {
    const LinkPiece& link = board.rules.link;
    const auto leaps = [](const Move& move) { return kingLength(move.landing()) > 1; };
    const std::vector<Point> tiles = board.tiles();
    const auto hidden = std::ranges::count_if(tiles, [&](Point cell) { return board.isHidden(cell); });
    const int forLinks = link.isRook() ? 2500 : std::ranges::any_of(link.piece().moves, leaps) ? 5000 : 3500;
    return Milliseconds(forLinks + (hidden > 0 ? 3000 * hidden / std::ssize(tiles) : 0));
}

} // namespace linkleap
