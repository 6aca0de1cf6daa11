#include "solver/routes/search.h"

#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/plane/distance_atlas.h"
#include "solver/routes/piece_route.h"

namespace linkleap {
namespace {

/// Up to this size the general search is quick for any piece.
constexpr std::size_t smallBoard = 256 * 256;

/// A slide on an empty board reaches the same cells as its step repeated.
Obstacle obstacleBetween(const Piece& piece, Point from, Point to, const std::stop_token& stop) {
    const Estimate open = OpenPlane(stepsOf(piece)).solve(to - from, nullptr, stop);
    return open.possible() ? Obstacle::Terrain : open.obstacle;
}

} // namespace

RouteAnswer findRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                      const std::stop_token& stop) {
    if (!terrain.bounds() || (terrain.bounds()->area() > smallBoard && piece != Piece::rook())) {
        return findPieceRoute(piece, terrain, from, to, stop);
    }
    BreadthFirstSearch search(piece, terrain, from, to);
    while (!search.hasReached(to)) {
        if (stop.stop_requested()) {
            return {std::nullopt, false};
        }
        if (!search.advance()) {
            return {std::nullopt, true, obstacleBetween(piece, from, to, stop)};
        }
    }
    return {search.routeTo(to), true};
}

DistanceField measureDistances(const Piece& piece, const Terrain& terrain, Point from, Rect window,
                               const std::stop_token& stop) {
    if (!terrain.bounds()) {
        DistanceAtlas atlas(piece, terrain, from);
        atlas.allowSearch(detourBudget);
        DistanceField field(window, DistanceField::unknown);
        for (auto cell = window.begin(); cell != window.end() && !stop.stop_requested(); ++cell) {
            field.set(*cell, atlas.distanceTo(*cell, stop));
        }
        return field;
    }
    if (window == terrain.bounds()) {
        return flood(piece, terrain, window, from, std::nullopt, stop);
    }
    BreadthFirstSearch search(piece, terrain, from);
    while (!stop.stop_requested() && search.advance()) {
    }
    return search.field(window);
}

} // namespace linkleap
