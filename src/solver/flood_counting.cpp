#include "solver/flood_counting.h"

#include "solver/flood.h"
#include "solver/moves.h"

#include <unordered_map>

namespace linkleap {

// Counts backward from the target, a layer at a time, so that only cells on a shortest route are met.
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

std::vector<std::int64_t> countLayersInBox(const Piece& piece, const Terrain& terrain, Rect box, Point from,
                                           std::int64_t depth) {
    const DistanceField field = flood(piece, terrain, box, from, std::nullopt, {});
    std::vector<std::int64_t> layers(depth + 1);
    for (const Point cell : box) {
        if (field.reaches(cell) && field.at(cell) <= depth) {
            ++layers[field.at(cell)];
        }
    }
    return layers;
}

} // namespace linkleap
