#include "solver/routes/piece_route.h"

#include "solver/flood.h"
#include "solver/plane/barrier.h"
#include "solver/plane/detour_search.h"
#include "solver/plane/move_order.h"

namespace linkleap {
namespace {

/// A longer route on the plane is left in a few long legs, which take no memory and draw as one line.
constexpr std::int64_t longestArrangedOnPlane = 200;
constexpr std::int64_t longestArrangedInBounds = 4000;
constexpr Coord quickFlood = 250'000;
constexpr std::int64_t quickDetour = 5'000;

RouteAnswer floodRoute(const Piece& piece, const Terrain& terrain, Rect box, Point from, Point to,
                       const std::stop_token& stop) {
    const DistanceField field = flood(piece, terrain, box, from, to, stop);
    if (field.reaches(to)) {
        return {traceBack(field, piece, terrain, from, to), true};
    }
    const bool decided = field.at(to) == DistanceField::unreachable;
    return {std::nullopt, decided, decided ? Obstacle::Terrain : Obstacle::None};
}

// Each method is exact when it decides, so they are tried from the cheapest.
RouteAnswer routeAmongBlocks(const Piece& piece, OpenPlane& plane, const Terrain& terrain, Point from,
                             Point to, const std::stop_token& stop) {
    std::vector<Point> blocked;
    Rect box = Rect::spanning(from, to);
    for (const Point cell : terrain.blockedOnPlane()) {
        if (cell != from && cell != to) {
            blocked.push_back(cell);
            box = including(box, cell);
        }
    }
    std::ranges::sort(blocked);
    box = box.grown(detourMargin(longestOf(plane.steps())));

    if (holdsAtMost(box, quickFlood)) {
        return floodRoute(piece, terrain, box, from, to, stop);
    }
    if (RouteAnswer answer = findDetour(plane, blocked, from, to, quickDetour, stop); answer.decided) {
        return answer;
    }
    if (holdsAtMost(box, largestFlood)) {
        return floodRoute(piece, terrain, box, from, to, stop);
    }
    if (provesBarrier(plane, blocked, from, to, stop)) {
        return {std::nullopt, true, Obstacle::Terrain};
    }
    return findDetour(plane, blocked, from, to, detourBudget, stop);
}

} // namespace

RouteAnswer findPieceRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                           const std::stop_token& stop) {
    OpenPlane plane(stepsOf(piece));
    Uses uses;
    const Estimate open = plane.solve(to - from, &uses, stop);
    if (!open.exact || !open.possible()) {
        return {std::nullopt, open.exact, open.obstacle};
    }
    const auto& bounds = terrain.bounds();
    if (!piece.slides() && open.moves <= (bounds ? longestArrangedInBounds : longestArrangedOnPlane)) {
        if (auto route = arrangeAlongLine(from, plane.steps(), uses, terrain)) {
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
