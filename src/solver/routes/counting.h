#pragma once

#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <stop_token>

namespace linkleap {

struct RouteCount {
    enum class Kind : std::uint8_t { Exact, TooMany, NotCounted };

    Kind kind = Kind::NotCounted;
    /// When it is exact. Too many is more than 2^63 - 1.
    std::int64_t routes = 0;
};

/// How many routes are as short as `shortest`, and differ in the cells landed on. On an endless plane it
/// gives up past a size limit, which a route of 50,000 moves always is.
RouteCount countRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                       const std::stop_token& stop = {});

/// On an endless plane, `countLayers` gives up once the piece could be this far out and has also found this
/// many cells.
inline constexpr Coord widestLayers = 1499;
inline constexpr std::int64_t mostLayerCells = 1'000'000;

/// How many cells are first reached by 0, 1, ... `depth` moves. Fewer counts than that if it gave up.
std::vector<std::int64_t> countLayers(const Piece& piece, const Terrain& terrain, Point from,
                                      std::int64_t depth);

} // namespace linkleap
