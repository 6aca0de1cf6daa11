#pragma once

#include "solver/piece.h"
#include "solver/route.h"
#include "solver/terrain.h"

#include <optional>
#include <stop_token>
#include <unordered_map>

namespace linkleap {

/// All the shortest routes between two squares, as the jumps that they make.
class RouteWeb {
public:
    static constexpr std::size_t mostJumps = 300'000;

    /// How many of the routes make a jump, or land on a square.
    struct Usage {
        /// From 0 to 1.
        double share = 0;
        /// Only when the web `isCounted`.
        std::int64_t routes = 0;
    };
    struct Jump {
        Point from;
        Point to;
        Usage usage;
    };

    /// Nothing if it was stopped, or if the routes cover too much to flood or make more than `mostJumps`.
    static std::optional<RouteWeb> around(const Route& shortest, const Piece& piece, const Terrain& terrain,
                                          const std::stop_token& stop = {});

    /// The number of routes, or 2^63 - 1 if there are at least that many.
    std::int64_t size() const { return stops_.back().onward; }
    bool isCounted() const;
    /// Each index below `size` gives a different route. Route 0 is the one that the web was made around.
    Route route(std::int64_t index) const;

    /// The most used first.
    const std::vector<Jump>& jumps() const { return jumps_; }
    Usage usageOf(Point square) const;
    /// The least rectangle round all that they land on.
    Rect extent() const { return extent_; }

private:
    struct Stop {
        Point square;
        /// The stops one move on.
        std::vector<std::size_t> next = {};
        /// The routes from here to the target, and from the start to here, each at most 2^63 - 1.
        std::int64_t onward = 0;
        std::int64_t hither = 0;
        /// The logarithm of the routes onward, which no number of them overflows.
        double logOnward = 0;
        double share = 0;
    };

    std::size_t stopAt(Point square);
    void putFirst(const Route& route);
    void countOnward();
    void weigh();

    /// From the target back to the start, layer by layer.
    std::vector<Stop> stops_;
    std::unordered_map<Point, std::size_t, PointHash> indices_;
    std::vector<Jump> jumps_;
    Rect extent_;
};

} // namespace linkleap
