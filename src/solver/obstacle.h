#pragma once

#include <cstdint>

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

} // namespace linkleap
