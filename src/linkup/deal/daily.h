#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

/// The daily board, the same for everyone within a release. Its rules and difficulty follow the weekday.
/// From 2027, Wednesdays take turns among other pieces and the shears.
DealRequest dailyRequest(std::int64_t julianDay);

} // namespace linkleap
