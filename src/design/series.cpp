#include "design/series.h"

#include "linkup/deal/unique_deal.h"
#include "linkup/records/fingerprint.h"

#include <cmath>

namespace linkleap {
namespace {

/// From well inside Easy to well inside Expert.
LuckBand risingBand(int place, int count) {
    constexpr double easiest = 0.78;
    constexpr double hardest = 0.02;
    const double aim = easiest - (easiest - hardest) * place / std::max(1, count - 1);
    // The dealer narrows a band by two standard errors of its measure.
    const double room = 0.015 + 0.065 * std::sqrt(aim * (1 - aim));
    return {std::max(0.0, aim - room), aim + room};
}

} // namespace

std::vector<Deal> dealSeries(const SeriesRequest& series, Effort& effort) {
    constexpr int mostRepeats = 50;
    Random random(series.deal.seed);
    DealRequest request = series.deal;
    std::vector<Deal> deals;
    for (int repeats = 0; std::ssize(deals) < series.count; request.seed = random.next()) {
        if (series.rises) {
            request.luck = risingBand(static_cast<int>(deals.size()), series.count);
        }
        if (repeats > 3) { // few deals of a small shape may have the luck that is asked for
            request.luck = LuckBand{0, 1};
        }
        Deal deal = series.isUnique ? dealWithOneSolution(request, effort) : dealBoard(request, effort);
        request.luck.reset();
        if (deal.verdict != Verdict::Winnable || repeats == mostRepeats) {
            deals.push_back(deal.verdict == Verdict::Winnable ? Deal() : std::move(deal));
            return deals;
        }
        const bool isRepeat = std::ranges::any_of(
            deals, [&](const Deal& other) { return isSameLevel(other.board, deal.board); });
        repeats = isRepeat ? repeats + 1 : 0;
        if (!isRepeat) {
            deals.push_back(std::move(deal));
        }
    }
    if (series.rises) {
        std::ranges::stable_sort(deals, std::greater(),
                                 [](const Deal& deal) { return deal.luck.value_or(Luck()).share(); });
    }
    return deals;
}

bool isSameLevel(const Board& a, const Board& b) {
    if (a.bounds() != b.bounds() || a.dealing != b.dealing || a.show != b.show || a.pictures != b.pictures ||
        a.pairs() != b.pairs() || a.matches() != b.matches()) {
        return false;
    }
    // The words themselves are the puzzle of a word board.
    for (const Point cell : a.show == Show::Text || hasOwnPairs(a) ? a.tiles() : std::vector<Point>()) {
        if (a.at(cell).hasFace() && b.at(cell).hasFace() &&
            a.label(a.at(cell).look()) != b.label(b.at(cell).look())) {
            return false;
        }
    }
    return fingerprintOf(a) == fingerprintOf(b);
}

} // namespace linkleap
