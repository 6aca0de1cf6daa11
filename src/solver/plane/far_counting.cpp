#include "solver/plane/far_counting.h"

#include "solver/plane/blockage.h"
#include "solver/plane/open_plane.h"

#include <unordered_map>

namespace linkleap {
namespace {

constexpr std::size_t mostCountedCells = 1'000'000;
constexpr std::int64_t mostCountingSteps = 50'000'000;

/// How many routes lead from a cell to the target in exactly `movesLeft` moves.
struct RoutesOnward {
    std::int64_t movesLeft;
    std::int64_t routes = 0;
};

/// A cell whose routes are still being summed.
struct OpenCount {
    Point cell;
    RoutesOnward sum;
    std::size_t nextStep = 0;
};

} // namespace

// Depth first, so that a vast number of routes overflows long before the cells that they cover are listed.
RouteCount countFarRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                          const std::stop_token& stop) {
    const Blockage blockage(piece, terrain, shortest.start(), shortest.end());
    OpenPlane plane(stepsOf(piece));
    const Point to = shortest.end();
    std::unordered_map<Point, RoutesOnward, PointHash> known{{to, {0, 1}}};
    std::vector<OpenCount> stack{{shortest.start(), {shortest.moveCount()}}};
    for (std::int64_t work = 0; work < mostCountingSteps && known.size() < mostCountedCells; ++work) {
        OpenCount& top = stack.back();
        std::int64_t found = 0;
        if (top.nextStep == plane.steps().size()) {
            found = top.sum.routes;
            known[top.cell] = top.sum;
            stack.pop_back();
            if (stack.empty() || stop.stop_requested()) {
                return stack.empty() ? RouteCount{RouteCount::Kind::Exact, found} : RouteCount{};
            }
        } else if (const Point step = plane.steps()[top.nextStep++]; blockage.hasOpenWay(top.cell, step, 1)) {
            const Point cell = top.cell + step;
            const std::int64_t left = top.sum.movesLeft - 1;
            // A cell that was met before with more moves left is being reached late, so no shortest route
            // comes this way.
            if (const auto met = known.find(cell); met != known.end() && met->second.movesLeft >= left) {
                found = met->second.movesLeft == left ? met->second.routes : 0;
            } else if (const Estimate rest = plane.estimate(to - cell);
                       rest.possible() && std::max<std::int64_t>(rest.moves, 1) <= left &&
                       terrain.isOpen(cell)) {
                stack.push_back({cell, {left}});
            }
        }
        if (!addRoutes(stack.back().sum.routes, found)) {
            return {RouteCount::Kind::TooMany};
        }
    }
    return {};
}

} // namespace linkleap
