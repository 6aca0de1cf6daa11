#include "linkup/ways/contest.h"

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

} // namespace linkleap
