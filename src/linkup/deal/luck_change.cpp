#include "linkup/deal/luck_change.h"

#include "linkup/solve/pairing_off.h"

#include <cmath>

namespace linkleap {
namespace {

/// By more than two standard errors of the difference.
bool isClearlyLuckier(Luck more, Luck less) {
    const auto variance = [](Luck luck) { return luck.share() * (1 - luck.share()) / luck.games; };
    return more.share() - less.share() > 2 * std::sqrt(variance(more) + variance(less));
}

std::optional<Luck> luckWithin(const Board& board, Effort& effort) {
    Effort measuring(effort, 3 * Effort::oneSecond);
    return measureLuck(board, measuring);
}

} // namespace

LuckChange changeLuck(const Board& dealt, const Board& shape, Toward toward, std::uint64_t seed,
                      Effort& effort) {
    const std::optional<Luck> before = luckWithin(dealt, effort);
    if (!pairOff(dealt).leftOver.empty()) {
        return {before, {.verdict = Verdict::Unwinnable}};
    }
    const bool harder = toward == Toward::Harder;
    if (!before || before->wins == (harder ? 0 : before->games)) {
        return {before};
    }
    const int next = static_cast<int>(before->difficulty()) + (harder ? 1 : -1);
    DealRequest request{.shape = dealt,
                        .difficulty = allDifficulties[std::clamp<int>(next, 0, allDifficulties.size() - 1)]};
    for (const Point cell : shape.tiles()) {
        if (shape.at(cell).isUndealt()) {
            request.deck.push_back(dealt.at(cell).look());
            request.shape.set(cell, Cell::undealt());
        }
    }
    Random random(seed);
    Effort trying(effort, 6 * Effort::oneSecond);
    for (int tries = 0; tries < 8 && !trying.isSpent(); ++tries) {
        request.seed = random.next();
        Deal deal = dealBoard(request, trying);
        if (deal.verdict == Verdict::Unwinnable) {
            return {before, std::move(deal)};
        }
        // A face that was placed by hand may have been dealt more tiles than it had.
        if (deal.verdict != Verdict::Winnable || deal.board.lookCounts() != dealt.lookCounts()) {
            continue;
        }
        deal.luck = luckWithin(deal.board, effort);
        if (deal.luck &&
            (harder ? isClearlyLuckier(*before, *deal.luck) : isClearlyLuckier(*deal.luck, *before))) {
            return {before, std::move(deal)};
        }
    }
    return {before};
}

} // namespace linkleap
