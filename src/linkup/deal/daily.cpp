#include "linkup/deal/daily.h"

namespace linkleap {

DealRequest dailyRequest(std::int64_t julianDay) {
    struct Day {
        int width;
        int height;
        Rules rules;
        Difficulty difficulty;
    };
    // From Monday, as Julian day 0 was one.
    const std::array<Day, 7> week{{{14, 8, {}, Difficulty::Easy},
                                   {14, 8, {.gravity = Gravity::Down}, Difficulty::Easy},
                                   {18, 8, {}, Difficulty::Normal},
                                   {14, 8, {.gravity = Gravity::InY}, Difficulty::Normal},
                                   {14, 8, {.gravity = Gravity::OutX}, Difficulty::Normal},
                                   {18, 8, {}, Difficulty::Hard},
                                   {18, 8, {.gravity = Gravity::Down}, Difficulty::Hard}}};
    const auto seed = static_cast<std::uint64_t>(julianDay);
    const Day& day = week[seed % week.size()];
    DealRequest request{Board(day.width, day.height, Cell::undealt()), seed, std::nullopt, day.difficulty};
    request.shape.rules = day.rules;
    return request;
}

} // namespace linkleap
