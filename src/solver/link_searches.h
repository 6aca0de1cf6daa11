#pragma once

#include "solver/distance_field.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <optional>

namespace linkleap {

/// A search for the fewest segments between two tiles, kept to be watched.
struct LinkSearch {
    /// For each cell that it reaches: the round in which it first does, and the segments that it counts
    /// there.
    DistanceField rounds;
    DistanceField segments;
    std::int64_t lastRound = 0;
    /// The link that it gives.
    std::optional<Route> link = std::nullopt;
};

/// Each round makes one more segment, so every count is the least. The terrain must be bounded.
LinkSearch searchBySegments(const Terrain& terrain, Point from, Point to);

/// The well-known solution to POJ 1101. Each round makes one more step: right, down, left or up, tried in
/// that order. A cell keeps the count of the first line to touch it, so a later line with fewer turns is
/// lost.
LinkSearch searchBySteps(const Terrain& terrain, Point from, Point to);

} // namespace linkleap
