#pragma once

#include "linkup/dealer.h"

namespace linkleap {

/// The daily board, the same for everyone within a release. Its rules and difficulty follow the weekday.
DealRequest dailyRequest(std::int64_t julianDay);

} // namespace linkleap
