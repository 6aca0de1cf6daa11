#pragma once

#include "linkup/records/records.h"

namespace linkleap {

/// The daily boards that have been won, by Julian day.
class DailyLog {
public:
    struct Day {
        /// Without help if there is such a win, and then the fastest.
        Record best;
        /// It was won on the day itself. Only such days make a streak.
        bool onTheDay = false;
    };

    explicit DailyLog(const Records& records);

    const std::map<std::int64_t, Day>& days() const { return days_; }
    /// Null if that day's board has not been won.
    const Day* on(std::int64_t day) const;
    /// The days in a row up to today, or up to yesterday while today's board is still to be won.
    int streak(std::int64_t today) const;
    int streakEndingOn(std::int64_t day) const;
    int longestStreak() const;

private:
    std::map<std::int64_t, Day> days_;
};

} // namespace linkleap
