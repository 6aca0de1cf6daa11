#include "linkup/ways/contest.h"

#include "linkup/solve/position/removable_pairs.h"

#include <algorithm>

namespace linkleap {

std::vector<int> Contest::leaders() const {
    const int best = std::ranges::max_element(players, {}, &Player::score)->score;
    std::vector<int> found;
    for (int player = 0; player < std::ssize(players); ++player) {
        if (players[player].score == best) {
            found.push_back(player);
        }
    }
    return found;
}

void ContestWay::addPoint(int player) {
    int& score = contest_.players[player].score;
    score = std::min(score + 1, Tally::mostCounted);
}

std::optional<Deal> shuffleIfStuck(const Board& position, std::uint64_t seed, Effort& effort) {
    constexpr int mostTries = 3;
    if (!removablePairs(position, 1).empty()) {
        return std::nullopt;
    }
    Deal deal;
    for (int tries = 0; tries < mostTries && deal.verdict == Verdict::Undecided && !effort.isSpent();
         ++tries) {
        deal = reshuffle(position, seed + tries, effort);
    }
    return deal;
}

} // namespace linkleap
