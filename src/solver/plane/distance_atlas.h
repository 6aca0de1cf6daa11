#pragma once

#include "solver/distance_field.h"
#include "solver/plane/blockage.h"
#include "solver/plane/open_plane.h"
#include "solver/terrain.h"

#include <map>

namespace linkleap {

/// The true distance from one start to any cell, however far, for a caller that asks about many. Most
/// answers take constant time. It keeps tables as it goes, so one thread at a time may use it.
class DistanceAtlas {
public:
    DistanceAtlas(Piece piece, Terrain terrain, Point from);

    /// A number of moves, or DistanceField's `unreachable` or `unknown`.
    std::int64_t distanceTo(Point cell, const std::stop_token& stop);

    /// Lets the next cells take this many steps of searching between them, where the tables fall short.
    /// When that is spent, such cells are unknown.
    void allowSearch(std::int64_t steps) { allowance_ = steps; }

private:
    /// A box is drawn round the start and the blocked cells near it. An exit is a cell just outside, on
    /// which a shortest route from the start leaves that box.
    struct Exit {
        Point cell;
        std::int64_t moves;
    };
    /// The exits, with the most promising for targets in one wedge first.
    struct Ranking {
        std::vector<Exit> exits;
        /// For each of the wedge's classes of targets, the exit with the least bound. Filled as they are met.
        std::map<std::size_t, std::optional<Exit>> best;
    };

    bool survey(const std::stop_token& stop);
    void findExits(Rect box);
    std::int64_t distanceByExits(Point cell);
    Ranking& rankingFor(const Wedge& wedge);
    bool hasClearRoute(Point from, Point to);
    std::int64_t distanceBySearch(Point cell, const std::stop_token& stop);

    Piece piece_;
    Terrain terrain_;
    Point from_;
    OpenPlane plane_;
    Coord longestStep_;
    Blockage blockage_;
    Rect blockedBox_;
    std::int64_t allowance_ = 0;

    /// A flood round the start. It is true within `trusted_`, for distances up to `trustedDepth_`.
    std::optional<DistanceField> near_;
    Rect trusted_;
    std::optional<std::int64_t> trustedDepth_;
    std::vector<Exit> exits_;
    std::map<const Wedge*, Ranking> rankings_;
};

} // namespace linkleap
