#include "linkup/session/misses.h"

#include "linkup/rules/marks.h"

namespace linkleap {

bool isWordBoard(const Board& board) {
    return !board.pairs().empty() || (board.show == Show::Text && !board.matches().empty());
}

bool asksForPairs(const Board& start) {
    return isWordBoard(start) || Specials::on(start).hidden;
}

std::vector<ListedPair> pairsWith(const Board& board, std::span<const Look> looks) {
    const std::vector<int> counts = board.lookCounts();
    std::map<std::string_view, Look> onBoard;
    for (Look look = 0; look < std::ssize(counts); ++look) {
        if (counts[look] > 0) {
            onBoard.emplace(board.label(look), look);
        }
    }
    const std::set<Look> wanted(looks.begin(), looks.end());
    std::set<LookPair> taken;
    std::vector<ListedPair> pairs;
    const auto offer = [&](const std::string& first, const std::string& second) {
        if (onBoard.contains(first) && onBoard.contains(second)) {
            const auto [low, high] = std::minmax(onBoard[first], onBoard[second]);
            if ((wanted.contains(low) || wanted.contains(high)) && taken.insert({low, high}).second) {
                pairs.push_back({first, second});
            }
        }
    };
    for (const auto& [first, second] : board.pairs()) {
        offer(first, second);
    }
    for (const Match& match : board.matches()) {
        for (std::size_t other = match.size() == 1 ? 0 : 1; other < match.size(); ++other) {
            offer(match.front(), match[other]);
        }
    }
    return pairs;
}

} // namespace linkleap
