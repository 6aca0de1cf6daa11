#include "linkup/deal/daily.h"

namespace linkleap {
namespace {

struct DailyKind {
    int width;
    int height;
    Rules rules;
    Difficulty difficulty;
};

/// Days are counted from a Monday, as Julian day 0 was one.
DailyKind dailyKindOn(std::uint64_t day) {
    using enum Difficulty;
    const std::array<DailyKind, 7> week{{{14, 8, {}, Easy},
                                         {14, 8, {.gravity = Gravity::Down}, Easy},
                                         {18, 8, {}, Normal},
                                         {14, 8, {.gravity = Gravity::InY}, Normal},
                                         {14, 8, {.gravity = Gravity::OutX}, Normal},
                                         {18, 8, {}, Hard},
                                         {18, 8, {.gravity = Gravity::Down}, Hard}}};
    const std::array<DailyKind, 5> guests{{{10, 6, {.link = LinkPiece::leaper({1, 2})}, Easy},
                                           {14, 8, {.gravity = Gravity::ShearY}, Normal},
                                           {12, 8, {.link = LinkPiece::rider({1, 1})}, Easy},
                                           {12, 8, {.link = LinkPiece::leaper({1, 2})}, Normal},
                                           {14, 8, {.gravity = Gravity::ShearX}, Normal}}};
    // Wednesday 6 January 2027. Earlier days may have been played, so their boards must not change.
    constexpr std::uint64_t firstGuestDay = 2'461'412;
    if (day >= firstGuestDay && (day - firstGuestDay) % week.size() == 0) {
        return guests[(day - firstGuestDay) / week.size() % guests.size()];
    }
    return week[day % week.size()];
}

} // namespace

DealRequest dailyRequest(std::int64_t julianDay) {
    const auto seed = static_cast<std::uint64_t>(julianDay);
    const DailyKind kind = dailyKindOn(seed);
    DealRequest request{Board(kind.width, kind.height, Cell::undealt()), seed, std::nullopt, kind.difficulty};
    request.shape.rules = kind.rules;
    return request;
}

} // namespace linkleap
