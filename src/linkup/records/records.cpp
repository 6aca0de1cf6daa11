#include "linkup/records/records.h"

#include "linkup/records/calendar.h"
#include "linkup/session/misses.h"

#include <numeric>
#include <set>

namespace linkleap {
namespace {

bool hasLapsed(const std::string& date, const std::string& today) {
    return julianDayOf(today).value_or(0) - julianDayOf(date).value_or(0) >= DealNote::days;
}

Fingerprint layoutOf(const SavedGame& saved) {
    const Board& start = saved.game.start();
    if (saved.shape == 0) {
        return fingerprintOf(start);
    }
    Board rectangle(start.width(), start.height(), Cell::undealt());
    rectangle.rules = start.rules;
    return saved.shape == fingerprintOf(rectangle) ? 0 : saved.shape;
}

/// The places in `results` of the top ten, best first.
std::vector<std::size_t> rankResults(std::span<const Record> results, bool helped) {
    std::vector<std::size_t> order(results.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t index) { return results[index].helped != helped; });
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return results[a].beats(results[b]); });
    std::vector<std::size_t> ranked;
    std::set<Fingerprint> placed;
    for (const std::size_t index : order) {
        const Record& result = results[index];
        // A level or a hand-made board has only the one deal, so each of its wins takes a place.
        const bool isOnlyDeal =
            result.category.ranking() == Ranking::ByOrigin || result.category.layout == result.deal;
        if (ranked.size() < Standing::places && (isOnlyDeal || placed.insert(result.deal).second)) {
            ranked.push_back(index);
        }
    }
    return ranked;
}

void settleStanding(Standing& standing) {
    std::ranges::stable_sort(standing.results, {}, &Record::date);
    const auto count = [](int& total, int more) { total = std::min(total + more, Record::mostWins); };
    for (const Record& result : standing.results) {
        count(standing.won, result.wins);
        count(standing.played, result.deal == 0 ? result.wins : 0);
    }
    standing.played = std::max(standing.played, standing.won); // a game begun elsewhere may be won here
}

} // namespace

Category Category::of(const SavedGame& saved) {
    const Ranking ranking = saved.way->rules().ranking;
    if (ranking == Ranking::ByRun) {
        return {{saved.origin().kind}, saved.tally.pace};
    }
    const Board& board = saved.game.start();
    Category category{saved.origin(), saved.tally.pace, board.width(),
                      board.height(), board.name,       board.rules};
    category.specials = Specials::on(board);
    if (ranking == Ranking::ByBoard) {
        const auto present = [](const std::vector<int>& counts) {
            return static_cast<int>(std::ssize(counts) - std::ranges::count(counts, 0));
        };
        category.faces = present(board.faceCounts());
        category.difficulty = saved.difficulty;
        category.unlikePairs = present(board.lookCounts()) > category.faces;
        category.layout = layoutOf(saved);
    }
    return category;
}

Record Record::of(const SavedGame& saved, std::string date) {
    const Tally& tally = saved.tally;
    return {Category::of(saved),
            tally.isHelped(),
            tally.elapsed,
            tally.score,
            tally.stars(),
            1,
            std::move(date),
            fingerprintOf(saved.game.start()),
            tally.attempt,
            0,
            tally.countsMisses ? std::optional(tally.misses) : std::nullopt,
            pairsWith(saved.game.start(), tally.missed)};
}

bool Record::beats(const Record& other) const {
    return category.pace == Pace::TimeAttack ? score > other.score : time < other.time;
}

std::vector<Record> Standing::topTen(bool helped) const {
    std::vector<Record> best;
    for (const std::size_t index : rankResults(results, helped)) {
        best.push_back(results[index]);
    }
    return best;
}

std::vector<Record> Standing::history() const {
    return {results.end() - static_cast<std::ptrdiff_t>(std::min(results.size(), longestHistory)),
            results.end()};
}

Placing Records::add(const Record& result) {
    std::vector<Record> before = standingOf(result.category).topTen(result.helped);
    if (result.category.ranking() == Ranking::ByRun) {
        std::erase_if(before, [&](const Record& other) { return other.deal == result.deal; });
    }
    restore(result);
    thin(result.category);
    const std::vector<Record> after = standingOf(result.category).topTen(result.helped);
    const auto place = std::ranges::find_if(after, [&](const Record& other) {
        return other.deal == result.deal && !other.beats(result) && !result.beats(other);
    });
    return {place == after.end() ? 0 : static_cast<int>(place - after.begin()) + 1,
            !before.empty() && result.beats(before.front())};
}

void Records::enter(const RecordEntry& entry) {
    if (const auto* result = std::get_if<Record>(&entry)) {
        add(*result);
        return;
    }
    if (const auto* note = std::get_if<DealNote>(&entry)) {
        std::erase_if(notes_, [&](const auto& old) { return hasLapsed(old.second.date, note->date); });
    }
    restore(entry);
}

void Records::restore(const RecordEntry& entry) {
    if (const auto* result = std::get_if<Record>(&entry)) {
        insert(*result);
    } else if (const auto* games = std::get_if<GamesPlayed>(&entry)) {
        int& count = played_[games->category];
        count = std::min(count + games->count, Record::mostWins);
    } else {
        const auto& note = std::get<DealNote>(entry);
        DealNote& known = notes_[note.deal];
        known = {note.deal, std::max(known.attempts, note.attempts), std::max(known.date, note.date),
                 std::max(known.helpedOn, note.helpedOn)};
    }
}

void Records::insert(const Record& result) {
    const auto [first, last] = std::ranges::equal_range(records_, result.category, {}, &Record::category);
    const auto earlier = std::find_if(first, last, [&](const Record& other) {
        return other.deal == result.deal && other.helped == result.helped;
    });
    // A run keeps only its furthest result, and release 1.0 kept only the best of each category.
    if (earlier == last || (result.deal != 0 && result.category.ranking() != Ranking::ByRun)) {
        records_.insert(last, result);
        return;
    }
    const int wins =
        result.deal == 0 ? std::min(earlier->wins + result.wins, Record::mostWins) : earlier->wins;
    if (result.beats(*earlier)) {
        *earlier = result;
    }
    earlier->wins = wins;
}

void Records::thin(const Category& category) {
    const auto [first, last] = std::ranges::equal_range(records_, category, {}, &Record::category);
    const std::span<Record> results(first, last);
    // A daily board's first win may be the one that keeps a streak.
    if (results.size() <= Standing::longestHistory || category.ranking() == Ranking::ByWeekday) {
        return;
    }
    std::set<std::size_t> ranked;
    for (const bool helped : {false, true}) {
        const std::vector<std::size_t> places = rankResults(results, helped);
        ranked.insert(places.begin(), places.end());
    }
    Record& newest = results.back();
    for (std::size_t index = 0; index < results.size() - Standing::longestHistory; ++index) {
        if (!ranked.contains(index) && results[index].deal != 0) {
            newest.wins = std::min(newest.wins + std::exchange(results[index].wins, 0), Record::mostWins);
        }
    }
    std::erase_if(records_, [](const Record& result) { return result.wins == 0; });
}

Category Records::kindOf(Category category) {
    if (const auto day = julianDayOf(category.origin.id); day && category.ranking() == Ranking::ByWeekday) {
        category.origin.id = std::to_string(*day % 7 + 1);
    }
    return category;
}

std::vector<Standing> Records::standings(const std::function<bool(const Category&)>& wanted) const {
    std::map<Category, Standing> byKind;
    for (auto first = records_.begin(); first != records_.end();) {
        const auto last = std::find_if(
            first, records_.end(), [&](const Record& other) { return other.category != first->category; });
        if (!wanted || wanted(first->category)) {
            std::vector<Record>& results = byKind[kindOf(first->category)].results;
            results.insert(results.end(), first, last);
        }
        first = last;
    }
    for (const auto& [category, count] : played_) {
        if (!wanted || wanted(category)) {
            int& played = byKind[kindOf(category)].played;
            played = std::min(played + count, Record::mostWins);
        }
    }
    std::vector<Standing> all;
    for (auto& [kind, standing] : byKind) {
        standing.kind = kind;
        settleStanding(standing);
        all.push_back(std::move(standing));
    }
    return all;
}

Standing Records::standingOf(const Category& category) const {
    const Category kind = kindOf(category);
    std::vector<Standing> found = standings([&](const Category& other) {
        return other.origin.kind == kind.origin.kind && kindOf(other) == kind;
    });
    return found.empty() ? Standing{kind} : std::move(found.front());
}

int Records::starsFor(const Origin& origin) const {
    int stars = 0;
    for (const Record& record : records_) {
        stars = record.category.origin == origin ? std::max(stars, record.stars) : stars;
    }
    return stars;
}

Specials Records::notYetMet(Specials kinds) const {
    for (const Record& record : records_) {
        const Specials met = record.category.specials;
        kinds = {kinds.ice && !met.ice, kinds.locks && !met.locks, kinds.hidden && !met.hidden};
    }
    return kinds;
}

DealNote Records::noteOn(Fingerprint deal, const std::string& today) const {
    const auto found = notes_.find(deal);
    if (found == notes_.end() || hasLapsed(found->second.date, today)) {
        return {deal};
    }
    DealNote note = found->second;
    if (hasLapsed(note.helpedOn, today)) {
        note.helpedOn.clear();
    }
    return note;
}

} // namespace linkleap
