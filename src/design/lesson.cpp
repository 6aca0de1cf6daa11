#include "design/lesson.h"

#include "linkup/deal/list_shape.h"
#include "linkup/rules/visible_form.h"
#include "linkup/session/misses.h"

namespace linkleap {
namespace {

/// With light/灯 on one board and light/轻的 and lamp/灯 on another, light goes with 灯 there too. More pairs
/// only allow more moves, so a proof still holds.
void addOtherAnswers(Board& board, const std::multimap<std::string, std::string>& answers) {
    std::map<std::string, Look> shown;
    for (Look look = 0; look < std::ssize(board.labels()); ++look) {
        if (!board.pictures.contains(board.label(look))) {
            shown.emplace(visibleFormOf(board.label(look)), look);
        }
    }
    std::set<LookPair> known(board.lookPairs().begin(), board.lookPairs().end());
    std::vector<ListedPair> pairs = board.pairs();
    for (const auto& [word, look] : shown) {
        for (auto [answer, end] = answers.equal_range(word); answer != end; ++answer) {
            if (const auto other = shown.find(answer->second);
                other != shown.end() && known.insert({look, other->second}).second) {
                known.insert({other->second, look});
                pairs.push_back({board.label(look), board.label(other->second)});
            }
        }
    }
    board.setMatches({}, std::move(pairs));
}

} // namespace

std::vector<int> lessonBoardSizes(int pairs, int mostPerBoard) {
    std::vector<int> sizes((pairs + mostPerBoard - 1) / mostPerBoard);
    for (int pair = 0; pair < pairs; ++pair) {
        ++sizes[pair % sizes.size()];
    }
    return sizes;
}

int leastPairsPerBoard(int pairs) {
    return std::max(1, (pairs + Pack::mostLevels - 1) / Pack::mostLevels);
}

std::vector<Deal> dealLesson(const Board& design, const WordList& list, int mostPerBoard, std::uint64_t seed,
                             Effort& effort) {
    std::multimap<std::string, std::string> answers;
    for (const auto& [first, second] : list) {
        if (!first.picture && !second.picture) {
            answers.emplace(visibleFormOf(first.label), visibleFormOf(second.label));
        }
    }
    Random random(seed);
    std::vector<Deal> deals;
    auto next = list.begin();
    for (const int size : lessonBoardSizes(static_cast<int>(list.size()), mostPerBoard)) {
        const auto first = std::exchange(next, next + size);
        Deal& deal =
            deals.emplace_back(dealWordList(design, std::nullopt, {first, next}, random.next(), effort));
        if (deal.verdict != Verdict::Winnable) {
            break;
        }
        addOtherAnswers(deal.board, answers);
    }
    return deals;
}

std::vector<Level> levelsOf(std::vector<Deal> deals) {
    std::vector<Level> levels;
    std::ranges::transform(deals, std::back_inserter(levels),
                           [](Deal& deal) { return Level{std::move(deal.board)}; });
    return levels;
}

Board practiceShape(const Board& board, std::span<const Look> missed, Effort& effort) {
    WordList list;
    for (const auto& [first, second] : pairsWith(board, missed)) {
        list.push_back({entryOf(board, first), entryOf(board, second)});
    }
    // A short list comes twice, or its last pairs would give themselves away.
    constexpr int fewPairs = 4;
    const int pairs = std::clamp(static_cast<int>(list.size()), 1, Board::maxSide * Board::maxSide / 2);
    Board rulesOnly;
    rulesOnly.rules = board.rules;
    return withWordList(
        rulesOnly, clearableShapeForPairs(pairs < fewPairs ? 2 * pairs : pairs, board.rules, effort), list);
}

} // namespace linkleap
