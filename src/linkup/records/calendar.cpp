#include "linkup/records/calendar.h"

#include <charconv>
#include <chrono>

namespace linkleap {

std::optional<std::int64_t> julianDayOf(std::string_view date) {
    if (date.size() != 10 || date[4] != '-' || date[7] != '-') {
        return std::nullopt;
    }
    // Zero if it is no number. No year, month or day is zero.
    const auto numberIn = [](std::string_view digits) {
        unsigned number = 0;
        const char* end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
    };
    const std::chrono::year_month_day day{std::chrono::year(static_cast<int>(numberIn(date.substr(0, 4)))),
                                          std::chrono::month(numberIn(date.substr(5, 2))),
                                          std::chrono::day(numberIn(date.substr(8, 2)))};
    if (!day.ok() || day.year() == std::chrono::year(0)) {
        return std::nullopt;
    }
    constexpr std::int64_t julianDayOf1970 = 2'440'588;
    return std::chrono::sys_days(day).time_since_epoch().count() + julianDayOf1970;
}

} // namespace linkleap
