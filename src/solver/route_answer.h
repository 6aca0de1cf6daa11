#pragma once

#include "solver/route.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace linkleap {

/// Why there is no route: the first of these that holds.
enum class Obstacle : std::uint8_t {
    None,
    /// No non-negative real mix of the moves points at the target.
    Direction,
    /// No whole-number mix reaches it, even with moves made backward.
    Lattice,
    /// Neither, but forward moves skip that cell.
    Gap,
    /// An empty, endless board has a route, but edges or blocked cells cut off every one.
    Terrain,
};

struct RouteAnswer {
    /// Empty when there is none, or when the search gave up.
    std::optional<Route> route;
    /// False when the search was stopped or outgrew its size limit.
    bool decided = true;
    /// Why there is no route, when that is decided.
    Obstacle obstacle = Obstacle::None;
};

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
