#include "solver/routes/counting.h"

#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/plane/far_counting.h"

#include <numeric>
#include <unordered_map>

namespace linkleap {
namespace {

constexpr std::int64_t longestCounted = 50'000;
/// Layers on an endless plane are flooded this far out, and then followed until this many cells are found.
constexpr Coord widestLayers = 1499;
constexpr std::int64_t mostLayerCells = 1'000'000;

/// Counts backward from the target, a layer at a time, so that only cells on a shortest route are met.
RouteCount countRoutesInBox(const Piece& piece, const Terrain& terrain, Rect box, const Route& shortest,
                            const std::stop_token& stop) {
    const DistanceField field = flood(piece, terrain, box, shortest.start(), shortest.end(), stop);
    const TerrainMoves backward(piece, terrain, shortest.start(), Travel::Backward);
    using RoutesToTarget = std::unordered_map<Point, std::int64_t, PointHash>;
    RoutesToTarget layer{{shortest.end(), 1}};
    for (std::int64_t moves = shortest.moveCount() - 1; moves >= 0; --moves) {
        RoutesToTarget earlier;
        for (const auto& [cell, routes] : layer) {
            if (stop.stop_requested()) {
                return {};
            }
            for (const Point before : backward.landingsFrom(cell)) {
                if (field.at(before) == moves && !addRoutes(earlier[before], routes)) {
                    return {RouteCount::Kind::TooMany};
                }
            }
        }
        layer = std::move(earlier);
    }
    return {RouteCount::Kind::Exact, layer[shortest.start()]};
}

} // namespace

std::optional<Rect> boxOfShortestRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest) {
    if (terrain.bounds() || shortest.moveCount() >= longestCounted) {
        return terrain.bounds();
    }
    // Every cell of such a route is within half of its moves of one end.
    const Rect box = Rect::spanning(shortest.start(), shortest.end())
                         .grown(shortest.moveCount() / 2 * longestOf(stepsOf(piece)));
    return holdsAtMost(box, largestFlood) ? std::optional(box) : std::nullopt;
}

RouteCount countRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                       const std::stop_token& stop) {
    if (shortest.moveCount() <= 1) {
        return {RouteCount::Kind::Exact, 1};
    }
    if (const auto box = boxOfShortestRoutes(piece, terrain, shortest)) {
        return countRoutesInBox(piece, terrain, *box, shortest, stop);
    }
    return shortest.moveCount() < longestCounted ? countFarRoutes(piece, terrain, shortest, stop)
                                                 : RouteCount{};
}

std::vector<std::int64_t> countLayers(const Piece& piece, const Terrain& terrain, Point from,
                                      std::int64_t depth) {
    const Coord longest = std::max<Coord>(1, longestOf(stepsOf(piece)));
    const std::int64_t flooded = terrain.bounds() ? depth : std::min(depth, widestLayers / longest);
    const Rect box = terrain.bounds().value_or(Rect{from, from}.grown(flooded * longest));
    const DistanceField field = flood(piece, terrain, box, from);
    std::vector<std::int64_t> layers(flooded + 1);
    for (const Point cell : box) {
        if (field.reaches(cell) && field.at(cell) <= flooded) {
            ++layers[field.at(cell)];
        }
    }
    if (flooded == depth || std::reduce(layers.begin(), layers.end()) > mostLayerCells) {
        return layers;
    }
    // A piece that leaves most of the box empty can be followed farther cell by cell.
    BreadthFirstSearch search(piece, terrain, from);
    for (layers = {1}; std::ssize(layers) <= depth && search.visitedCount() <= mostLayerCells;) {
        const std::size_t before = search.visitedCount();
        if (search.advance()) {
            layers.push_back(static_cast<std::int64_t>(search.visitedCount() - before));
        } else {
            layers.resize(depth + 1);
        }
    }
    return layers;
}

} // namespace linkleap
