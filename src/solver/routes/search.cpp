#include "solver/routes/search.h"

#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/invariant.h"
#include "solver/moves.h"
#include "solver/plane/barrier.h"
#include "solver/plane/detour_search.h"
#include "solver/plane/move_order.h"
#include "solver/plane/open_plane.h"

#include <cassert>
#include <numeric>

namespace linkleap {
namespace {

/// Up to this size the general search is quick for any piece.
constexpr std::size_t smallBoard = 256 * 256;

/// The rook always gets the general search, since a link is drawn and should be the shortest line.
bool suitsGeneralSearch(const Piece& piece, const Terrain& terrain) {
    return terrain.bounds() && (terrain.bounds()->area() <= smallBoard || piece == Piece::rook());
}

/// For a target that has no route. The open plane knows only leaps, but that is enough here: on an empty
/// board a slide reaches the same cells as its step repeated.
Obstacle obstacleBetween(const Piece& piece, const Terrain& terrain, Point from, Point to,
                         const std::stop_token& stop) {
    if (!stepsAddUp(terrain)) {
        return Obstacle::Terrain;
    }
    const Estimate open = OpenPlane(stepsOf(piece)).solve(to - from, nullptr, stop);
    return open.possible() ? Obstacle::Terrain : open.obstacle;
}

/// Routes up to these lengths are ordered move by move, to keep near the straight line. On the plane a
/// longer one is left in a few long legs, which take little memory.
constexpr std::int64_t longestArrangedOnPlane = 200;
constexpr std::int64_t longestArrangedInBounds = 4000;
/// The cells of a flood, and the work of a detour search, that cost little enough to be tried first.
constexpr Coord quickFlood = 250'000;
constexpr std::int64_t quickDetour = 5'000;
/// The last resort gives up after this much work, and the route is then undecided.
constexpr std::int64_t detourBudget = 500'000;

RouteAnswer floodRoute(const Piece& piece, const Terrain& terrain, Rect box, Point from, Point to,
                       const std::stop_token& stop) {
    const DistanceField field = flood(piece, terrain, box, from, to, stop);
    if (field.reaches(to)) {
        return {traceBack(field, piece, terrain, from, to), true};
    }
    const bool decided = field.at(to) == DistanceField::unreachable;
    return {std::nullopt, decided, decided ? Obstacle::Terrain : Obstacle::None};
}

/// Whether nothing stops the route between its landings.
bool hasOpenWays(const Route& route, const Piece& piece, const Terrain& terrain) {
    if (hasOnlyPlainLeaps(piece)) {
        return true;
    }
    const TerrainMoves moves(piece, terrain, route.end());
    const std::vector<Point> stops = route.stops();
    return std::ranges::adjacent_find(
               stops, [&](Point from, Point to) { return !moves.isOneMove(from, to); }) == stops.end();
}

// Each method is exact when it decides, so they are tried from the cheapest.
RouteAnswer routeAmongBlocks(const Piece& piece, OpenPlane& plane, const Terrain& terrain, Point from,
                             Point to, const std::stop_token& stop) {
    const Blockage blockage(piece, terrain, from, to);
    const Rect box =
        std::accumulate(blockage.cells().begin(), blockage.cells().end(), Rect::spanning(from, to), including)
            .grown(detourMargin(longestOf(plane.steps())));

    if (holdsAtMost(box, quickFlood)) {
        return floodRoute(piece, terrain, box, from, to, stop);
    }
    if (RouteAnswer answer = findDetour(plane, blockage, from, to, quickDetour, stop); answer.decided) {
        return answer;
    }
    if (holdsAtMost(box, largestFlood)) {
        return floodRoute(piece, terrain, box, from, to, stop);
    }
    if (provesBarrier(plane, blockage, from, to, stop)) {
        return {std::nullopt, true, Obstacle::Terrain};
    }
    return findDetour(plane, blockage, from, to, detourBudget, stop);
}

} // namespace

RouteAnswer findRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                      const std::stop_token& stop) {
    if (!stepsAddUp(terrain) && invariantBetween(piece, terrain, from, to)) {
        return {std::nullopt, true, Obstacle::Lattice};
    }
    if (!suitsGeneralSearch(piece, terrain)) {
        return findPieceRoute(piece, terrain, from, to, stop);
    }
    BreadthFirstSearch search(piece, terrain, from, to);
    while (!search.hasReached(to)) {
        if (stop.stop_requested()) {
            return {std::nullopt, false};
        }
        if (!search.advance()) {
            return {std::nullopt, true, obstacleBetween(piece, terrain, from, to, stop)};
        }
    }
    return {search.routeTo(to), true};
}

RouteAnswer findPieceRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                           const std::stop_token& stop) {
    assert(terrain.bounds() || leapsInTheOpen(piece));
    const auto& bounds = terrain.bounds();
    if (bounds && !stepsAddUp(terrain)) {
        return floodRoute(piece, terrain, *bounds, from, to, stop);
    }
    OpenPlane plane(stepsOf(piece));
    Uses uses;
    const Estimate open = plane.solve(to - from, &uses, stop);
    if (!open.exact || !open.possible()) {
        return {std::nullopt, open.exact, open.obstacle};
    }
    if (leapsInTheOpen(piece) && open.moves <= (bounds ? longestArrangedInBounds : longestArrangedOnPlane)) {
        if (auto route = arrangeAlongLine(from, plane.steps(), uses, terrain);
            route && hasOpenWays(*route, piece, terrain)) {
            return {std::move(route), true};
        }
    }
    if (bounds) {
        return floodRoute(piece, terrain, *bounds, from, to, stop);
    }
    if (terrain.blockedOnPlane().empty()) {
        return {arrangeInLegs(from, plane.steps(), uses), true};
    }
    return routeAmongBlocks(piece, plane, terrain, from, to, stop);
}

} // namespace linkleap
