#include "linkup/session/records.h"

namespace linkleap {

Category Category::of(const SavedGame& saved) {
    const Board& board = saved.game.start();
    return {saved.origin, saved.tally.pace, board.width(), board.height(), board.name, board.rules};
}

Record Record::of(const SavedGame& saved, std::string date) {
    const Tally& tally = saved.tally;
    return {Category::of(saved), tally.isHelped(), tally.elapsed, tally.score, tally.stars(), 1,
            std::move(date)};
}

bool Record::beats(const Record& other) const {
    return category.pace == Pace::TimeAttack ? score > other.score : time < other.time;
}

bool Records::add(const Record& result) {
    const auto keyOf = [](const Record& record) { return std::tie(record.category, record.helped); };
    const auto place = std::ranges::lower_bound(records_, keyOf(result), {}, keyOf);
    if (place == records_.end() || keyOf(*place) != keyOf(result)) {
        records_.insert(place, result);
        return false;
    }
    const int wins = std::min(place->wins + result.wins, Record::mostWins);
    const bool better = result.beats(*place);
    if (better) {
        *place = result;
    }
    place->wins = wins;
    return better;
}

int Records::starsFor(const Origin& origin) const {
    int stars = 0;
    for (const Record& record : records_) {
        stars = record.category.origin == origin ? std::max(stars, record.stars) : stars;
    }
    return stars;
}

} // namespace linkleap
