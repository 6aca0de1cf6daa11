#include "solver/plane/far_counting.h"

#include "solver/plane/blockage.h"
#include "solver/plane/open_plane.h"

#include <unordered_map>

namespace linkleap {
namespace {

constexpr std::size_t mostCountedCells = 1'000'000;
constexpr std::int64_t mostCountingSteps = 50'000'000;

/// How many routes lead from a cell to the far end in exactly `movesLeft` moves.
struct RoutesOnward {
    std::int64_t movesLeft;
    std::int64_t routes = 0;
};

/// A step that may lie on a shortest route, with the least number of moves that must follow it.
struct Branch {
    std::int64_t leastOnward;
    Point cell;

    friend auto operator<=>(const Branch&, const Branch&) = default;
};

/// A cell whose routes are still being summed.
struct OpenCount {
    Point cell;
    RoutesOnward sum;
    /// Where its untried branches begin, in the list of all.
    std::size_t firstBranch;
};

} // namespace

// It searches depth first, so that a count too large to hold overflows early, before all the cells of those
// routes have been listed. A route that wastes a move may fail only once it reaches the blocked cells. To
// find that out soon, it starts from the end nearer to them, and tries the most direct steps first.
RouteCount countFarRoutes(const Piece& piece, const Terrain& terrain, const Route& shortest,
                          const std::stop_token& stop) {
    const Blockage blockage(piece, terrain, shortest.start(), shortest.end());
    OpenPlane plane(stepsOf(piece));
    const bool isBackward = 2 * std::ranges::count_if(blockage.cells(),
                                                      [&](Point cell) {
                                                          return kingLength(cell - shortest.end()) <
                                                                 kingLength(cell - shortest.start());
                                                      }) >
                            std::ssize(blockage.cells());
    const Coord sign = isBackward ? -1 : 1;
    const Point to = isBackward ? shortest.start() : shortest.end();
    std::unordered_map<Point, RoutesOnward, PointHash> known{{to, {0, 1}}};
    std::vector<OpenCount> stack;
    std::vector<Branch> branches;
    std::int64_t work = 0;
    const auto open = [&](Point from, std::int64_t movesLeft) {
        stack.push_back({from, {movesLeft}, branches.size()});
        for (const Point step : plane.steps()) {
            const Point cell = from + step * sign;
            // A cell that has been summed needs no estimate, which costs far more than this look-up.
            const auto met = known.find(cell);
            const bool isSummed = met != known.end() && met->second.movesLeft >= movesLeft - 1;
            const Estimate rest = isSummed ? Estimate{} : plane.estimate((to - cell) * sign);
            if (rest.possible() && rest.moves < movesLeft &&
                (isSummed || (movesLeft > 1 && terrain.isOpen(cell))) &&
                blockage.hasOpenWay(from, step, sign)) {
                branches.push_back({rest.moves, cell});
            }
        }
        std::ranges::sort(std::span(branches).subspan(stack.back().firstBranch), std::greater());
        work += std::ssize(plane.steps());
    };
    open(isBackward ? shortest.end() : shortest.start(), shortest.moveCount());
    while (work < mostCountingSteps && known.size() < mostCountedCells) {
        const OpenCount top = stack.back();
        std::int64_t found = 0;
        if (branches.size() == top.firstBranch) {
            found = top.sum.routes;
            known[top.cell] = top.sum;
            stack.pop_back();
            if (stack.empty() || stop.stop_requested()) {
                return stack.empty() ? RouteCount{RouteCount::Kind::Exact, found} : RouteCount{};
            }
        } else {
            const Point cell = branches.back().cell;
            branches.pop_back();
            const std::int64_t left = top.sum.movesLeft - 1;
            // A cell that was met before with more moves left is being reached late, so no shortest route
            // comes this way.
            if (const auto met = known.find(cell); met != known.end() && met->second.movesLeft >= left) {
                found = met->second.movesLeft == left ? met->second.routes : 0;
            } else {
                open(cell, left);
            }
        }
        if (!addRoutes(stack.back().sum.routes, found)) {
            return {RouteCount::Kind::TooMany};
        }
    }
    return {};
}

} // namespace linkleap
