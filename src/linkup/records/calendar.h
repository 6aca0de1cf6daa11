#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace linkleap {

/// The Julian day of a date written as 2026-12-31, or nothing if it is no such date. Day 0 was a Monday.
std::optional<std::int64_t> julianDayOf(std::string_view date);

} // namespace linkleap
