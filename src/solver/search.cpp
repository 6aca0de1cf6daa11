#include "solver/search.h"

#include "solver/breadth_first_search.h"

namespace linkleap {
namespace {

/// A search of the endless plane may never run out by itself.
constexpr std::size_t endlessVisitLimit = 1'000'000;

bool mustGiveUp(const BreadthFirstSearch& search, const Terrain& terrain, const std::stop_token& stop) {
    return stop.stop_requested() || (!terrain.bounds() && search.visitedCount() > endlessVisitLimit);
}

} // namespace

RouteAnswer findRoute(const Piece& piece, const Terrain& terrain, Point from, Point to,
                      const std::stop_token& stop) {
    BreadthFirstSearch search(piece, terrain, from, to);
    while (!search.hasReached(to)) {
        if (mustGiveUp(search, terrain, stop)) {
            return {std::nullopt, false};
        }
        if (!search.advance()) {
            break;
        }
    }
    return {search.routeTo(to), true};
}

DistanceField measureDistances(const Piece& piece, const Terrain& terrain, Point from, Rect window,
                               const std::stop_token& stop) {
    BreadthFirstSearch search(piece, terrain, from);
    while (!mustGiveUp(search, terrain, stop) && search.advance()) {
    }
    return search.field(window);
}

} // namespace linkleap
