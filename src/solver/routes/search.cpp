#include "solver/routes/search.h"

#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/invariant.h"
#include "solver/plane/open_plane.h"
#include "solver/routes/piece_route.h"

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

DistanceField measureDistances(const Piece& piece, const Terrain& terrain, Point from, Rect window,
                               const std::stop_token& stop) {
    return flood(piece, terrain, window, from, std::nullopt, stop);
}

} // namespace linkleap
