#pragma once

#include <cstdint>
#include <limits>

namespace linkleap {

struct RouteCount {
    enum class Kind : std::uint8_t { Exact, TooMany, NotCounted };

    Kind kind = Kind::NotCounted;
    /// When it is exact. Too many is more than 2^63 - 1.
    std::int64_t routes = 0;
};

/// Adds to a count of routes. False, with the count unchanged, if that makes too many.
constexpr bool addRoutes(std::int64_t& count, std::int64_t more) {
    if (count > std::numeric_limits<std::int64_t>::max() - more) {
        return false;
    }
    count += more;
    return true;
}

} // namespace linkleap
