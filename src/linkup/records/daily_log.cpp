#include "linkup/records/daily_log.h"

#include "linkup/records/calendar.h"

namespace linkleap {

DailyLog::DailyLog(const Records& records) {
    for (const Record& result : records.all()) {
        const Origin& origin = result.category.origin;
        const auto number = origin.kind == Origin::Kind::Daily ? julianDayOf(origin.id) : std::nullopt;
        if (!number) {
            continue;
        }
        Day& day = days_.emplace(*number, Day{result}).first->second;
        if (std::pair(result.helped, result.time) < std::pair(day.best.helped, day.best.time)) {
            day.best = result;
        }
        day.onTheDay = day.onTheDay || result.date == origin.id;
    }
}

const DailyLog::Day* DailyLog::on(std::int64_t day) const {
    const auto found = days_.find(day);
    return found == days_.end() ? nullptr : &found->second;
}

int DailyLog::streakEndingOn(std::int64_t day) const {
    int length = 0;
    while (on(day - length) != nullptr && on(day - length)->onTheDay) {
        ++length;
    }
    return length;
}

int DailyLog::streak(std::int64_t today) const {
    const int withToday = streakEndingOn(today);
    return withToday > 0 ? withToday : streakEndingOn(today - 1);
}

int DailyLog::longestStreak() const {
    int longest = 0;
    int length = 0;
    for (const auto& [number, day] : days_) {
        const int before = days_.contains(number - 1) ? length : 0;
        length = day.onTheDay ? before + 1 : 0;
        longest = std::max(longest, length);
    }
    return longest;
}

} // namespace linkleap
