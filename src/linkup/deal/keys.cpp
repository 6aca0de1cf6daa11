#include "linkup/deal/keys.h"

#include "linkup/rules/marks.h"
#include "linkup/solve/position/position.h"

#include <algorithm>
#include <limits>

namespace linkleap {

std::vector<Look> missingKeys(const Board& shape) {
    const std::vector<int> counts = shape.lookCounts();
    std::vector<Look> keys = keysOf(shape);
    std::erase_if(keys, [&](Look key) { return counts[key] > 0; });
    return keys;
}

std::vector<Pair> openingBeforeLocks(const Board& shape, int moves, Random& random, Effort& effort) {
    Position position(shape);
    std::vector<Position::Tile> open;
    for (Position::Tile tile = 0; const Point cell : shape.tiles()) {
        if (shape.at(cell).isUndealt() && shape.marksAt(cell).keys.empty()) {
            open.push_back(tile);
        }
        ++tile;
    }
    random.shuffle(open);
    for (std::size_t before = 0; std::exchange(before, open.size()) != open.size();) {
        for (auto a = open.begin(); a != open.end() && std::ssize(position.plays()) < moves; ++a) {
            const auto b = std::find_if(a + 1, open.end(), [&](Position::Tile other) {
                return !position.isGone(*a) && !position.isGone(other) && position.mayGo(*a, other);
            });
            if (b != open.end()) {
                position.play(*a, *b);
            }
            if (!effort.spend(position.takeWork() + 1)) {
                return position.moves();
            }
        }
        std::erase_if(open, [&](Position::Tile tile) { return position.isGone(tile); });
    }
    return position.moves();
}

bool bringKeysForward(Board& dealt, const Board& shape, const std::vector<Pair>& couples, Random& random) {
    // By look: how many couples of two `?` go before the first tile that waits for it.
    constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> deadlines(dealt.labels().size(), never);
    std::vector<Pair> places;
    std::vector<std::array<Cell, 2>> contents;
    for (const Pair couple : couples) {
        for (const Point cell : {couple.first, couple.second}) {
            for (const Look key : shape.marksAt(cell).keys) {
                deadlines[key] = std::min(deadlines[key], places.size());
            }
        }
        if (shape.at(couple.second).isUndealt()) {
            places.push_back(couple);
            contents.push_back({dealt.at(couple.first), dealt.at(couple.second)});
        }
    }
    const auto deadlineOf = [&](const std::array<Cell, 2>& tiles) {
        return std::min({deadlines[tiles[0].look()], deadlines[tiles[1].look()], places.size()});
    };
    // The most urgent choose first, each at random among the places that are early enough and not yet taken.
    std::ranges::stable_sort(contents, {}, deadlineOf);
    for (std::size_t taken = 0; taken < contents.size(); ++taken) {
        const std::size_t deadline = deadlineOf(contents[taken]);
        if (deadline <= taken) {
            return false;
        }
        std::swap(places[taken], places[taken + random.below(deadline - taken)]);
        dealt.set(places[taken].first, contents[taken][0]);
        dealt.set(places[taken].second, contents[taken][1]);
    }
    return true;
}

} // namespace linkleap
