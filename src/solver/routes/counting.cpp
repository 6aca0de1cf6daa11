#include "solver/routes/counting.h"

#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/plane/open_plane.h"

#include <limits>
#include <numeric>

namespace linkleap {
namespace {

constexpr std::int64_t longestCounted = 50'000;
constexpr std::size_t mostCountedCells = 1'000'000;
constexpr std::int64_t mostCountingSteps = 50'000'000;

/// False if the sum is too large to hold.
bool addTo(std::int64_t& sum, std::int64_t more) {
    if (sum > std::numeric_limits<std::int64_t>::max() - more) {
        return false;
    }
    sum += more;
    return true;
}

// Backward from the target, so that only cells on a shortest route are met.
RouteCount countInBox(const Piece& piece, const Terrain& terrain, Rect box, const Route& shortest,
                      const std::stop_token& stop) {
    const DistanceField field = flood(piece, terrain, box, shortest.start(), shortest.end(), stop);
    using Layer = std::unordered_map<Point, std::int64_t, PointHash>;
    Layer layer{{shortest.end(), 1}};
    for (std::int64_t moves = shortest.moveCount() - 1; moves >= 0; --moves) {
        Layer earlier;
        for (const auto& [cell, routes] : layer) {
            if (stop.stop_requested()) {
                return {};
            }
            for (const Point before : landingsFrom(piece, terrain, cell, -1, shortest.start())) {
                if (field.at(before) == moves && !addTo(earlier[before], routes)) {
                    return {RouteCount::Kind::TooMany};
                }
            }
        }
        layer = std::move(earlier);
    }
    return {RouteCount::Kind::Exact, layer[shortest.start()]};
}

// Depth first, so that a vast number of routes overflows long before the cells that they cover are listed.
RouteCount countOnPlane(const Piece& piece, const Terrain& terrain, const Route& shortest,
                        const std::stop_token& stop) {
    struct Tally {
        Point cell;
        std::int64_t movesLeft;
        std::int64_t routes = 0;
        std::size_t nextStep = 0;
    };
    OpenPlane plane(stepsOf(piece));
    const Point to = shortest.end();
    std::unordered_map<Point, std::pair<std::int64_t, std::int64_t>, PointHash> known{{to, {0, 1}}};
    std::vector<Tally> stack{{shortest.start(), shortest.moveCount()}};
    for (std::int64_t work = 0; work < mostCountingSteps && known.size() < mostCountedCells; ++work) {
        Tally& top = stack.back();
        std::int64_t found = 0;
        if (top.nextStep == plane.steps().size()) {
            found = top.routes;
            known[top.cell] = {top.movesLeft, found};
            stack.pop_back();
            if (stack.empty() || stop.stop_requested()) {
                return stack.empty() ? RouteCount{RouteCount::Kind::Exact, found} : RouteCount{};
            }
        } else {
            const Point cell = top.cell + plane.steps()[top.nextStep++];
            const std::int64_t left = top.movesLeft - 1;
            // With fewer moves left than before, a cell has no route: none is shorter than the shortest.
            if (const auto met = known.find(cell); met != known.end() && met->second.first >= left) {
                found = met->second.first == left ? met->second.second : 0;
            } else if (const Estimate rest = plane.estimate(to - cell);
                       rest.possible() && std::max<std::int64_t>(rest.moves, 1) <= left &&
                       terrain.isOpen(cell)) {
                stack.push_back({cell, left});
            }
        }
        if (!addTo(stack.back().routes, found)) {
            return {RouteCount::Kind::TooMany};
        }
    }
    return {};
}

} // namespace

RouteCount countRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                       const std::stop_token& stop) {
    if (shortest.moveCount() <= 1) {
        return {RouteCount::Kind::Exact, 1};
    }
    if (terrain.bounds()) {
        return countInBox(piece, terrain, *terrain.bounds(), shortest, stop);
    }
    if (shortest.moveCount() >= longestCounted) {
        return {};
    }
    // Every cell of such a route is within half of its moves of one end.
    const Rect box = Rect::spanning(shortest.start(), shortest.end())
                         .grown(shortest.moveCount() / 2 * longestOf(stepsOf(piece)));
    return holdsAtMost(box, largestFlood) ? countInBox(piece, terrain, box, shortest, stop)
                                          : countOnPlane(piece, terrain, shortest, stop);
}

std::vector<std::int64_t> countLayers(const Piece& piece, const Terrain& terrain, Point from,
                                      std::int64_t depth) {
    const Coord longest = std::max<Coord>(1, longestOf(stepsOf(piece)));
    const std::int64_t flooded = terrain.bounds() ? depth : std::min(depth, widestLayers / longest);
    const Rect box = terrain.bounds().value_or(Rect{from, from}.grown(flooded * longest));
    const DistanceField field = flood(piece, terrain, box, from, std::nullopt, {});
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
