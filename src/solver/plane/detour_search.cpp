#include "solver/plane/detour_search.h"

#include "solver/plane/move_order.h"

#include <limits>
#include <map>
#include <queue>

namespace linkleap {
namespace {

class DetourSearch {
public:
    DetourSearch(OpenPlane& plane, const Blockage& blockage) : plane_(plane), blockage_(blockage) {}

    RouteAnswer run(Point from, Point to, std::int64_t budget, const std::stop_token& stop) {
        budget += plane_.work();
        offer({{from, to}, 0, 0, 0, {}});
        Uses uses;
        while (!queue_.empty()) {
            const auto [total, index] = queue_.top();
            queue_.pop();
            const Node node = nodes_[index];
            if (fewestMoves_[node.ends] < node.moves) {
                continue;
            }
            const Estimate rest = plane_.solve(node.ends[1] - node.ends[0], &uses, stop);
            if (!rest.exact || work_ + plane_.work() > budget || stop.stop_requested()) {
                return {std::nullopt, false};
            }
            if (!rest.possible()) {
                continue;
            }
            if (node.moves + rest.moves > total) {
                queue_.emplace(node.moves + rest.moves, index);
                continue;
            }
            const Route middle = arrangeInLegs(node.ends[0], plane_.steps(), uses);
            std::int64_t hazards = 0;
            for (const Route::Leg& leg : middle.legs()) {
                hazards += std::ssize(blockage_.hazards(leg.step, 1));
            }
            work_ += std::ssize(blockage_.cells()) * hazards / blocksPerStepOfWork;
            if (const auto collision = firstCollision(middle, blockage_)) {
                expand(index, endToMove(middle, *collision), collision->step);
            } else {
                return {join(index, middle), true};
            }
        }
        return {std::nullopt, true, Obstacle::Terrain};
    }

private:
    /// The route is built from both ends inward. These are the two cells that remain to be joined.
    using Ends = std::array<Point, 2>;

    struct Node {
        Ends ends;
        std::int64_t moves;
        std::size_t parent;
        /// Which of the parent's ends was moved, and by what.
        int end;
        Route::Leg leg;
    };

    void offer(const Node& node) {
        ++work_;
        const Estimate rest = plane_.estimate(node.ends[1] - node.ends[0]);
        if (!rest.possible()) {
            return;
        }
        const auto [known, isNew] = fewestMoves_.try_emplace(node.ends, node.moves);
        if (isNew || node.moves < known->second) {
            known->second = node.moves;
            queue_.emplace(node.moves + rest.moves, nodes_.size());
            nodes_.push_back(node);
        }
    }

    // Chooses the end to move next. Either gives the right answer, but the wrong one may search for ever
    // without getting round the collision. If the blocked cell is near an end, that end moves. If it is far
    // from both, the end next to the leg that hit it moves, which shifts that whole leg aside.
    static int endToMove(const Route& middle, Collision collision) {
        constexpr Coord hemsIn = 1000;
        const Coord fromFirst = kingLength(collision.cell - middle.start());
        const Coord fromLast = kingLength(collision.cell - middle.end());
        if (std::min(fromFirst, fromLast) <= hemsIn || middle.legs().size() == 1) {
            return fromFirst <= fromLast ? 0 : 1;
        }
        return collision.step == middle.legs().back().step ? 1 : 0;
    }

    // Offers each step from one end. The step that collided is repeated for a whole leg, since the blocked
    // cell may be 10^15 moves away.
    void expand(std::size_t index, int end, Point collided) {
        const Node node = nodes_[index];
        const Coord sign = end == 0 ? 1 : -1;
        for (const Point step : plane_.steps()) {
            const Coord times =
                step == collided ? legLength(node.ends[end], node.ends[1 - end], step, sign) : 1;
            Ends ends = node.ends;
            ends[end] += step * (sign * times);
            if (times > 0 && !blockage_.isBlocked(ends[end]) &&
                blockage_.hasOpenWay(node.ends[end], step, sign)) {
                offer({ends, node.moves + times, index, end, {step, times}});
            }
        }
    }

    // How often to repeat `step` before another step is worth trying. "Step, then turn" ends where "turn,
    // then step" does, so a late turn gains nothing unless one of those two moves is shut. The leg therefore
    // goes on until just past such a turn, or to the other end. 0 if it is shut before that.
    Coord legLength(Point from, Point otherEnd, Point step, Coord sign) {
        // Where the leg stops for a blocked cell, as seen from that cell.
        std::vector<Point> stops;
        for (const Point turn : plane_.steps()) {
            for (const Point hazard : blockage_.hazards(turn, sign)) {
                stops.push_back((step - turn) * sign - hazard);
            }
            for (const Point hazard : blockage_.hazards(step, sign).subspan(1)) {
                stops.push_back(-turn * sign - hazard);
            }
        }
        work_ += std::ssize(blockage_.cells()) * std::ssize(stops) / blocksPerStepOfWork;
        constexpr Coord never = std::numeric_limits<Coord>::max();
        const auto movesTo = [&](Point cell) {
            const Coord times = timesAlong(cell - from, step * sign).value_or(0);
            return times > 0 ? times : never;
        };
        Coord stopsAt = movesTo(otherEnd);
        for (const Point cell : blockage_.cells()) {
            for (const Point offset : stops) {
                stopsAt = std::min(stopsAt, movesTo(cell + offset));
            }
        }
        return stopsAt < blockage_.firstShut(from, step, sign).value_or(never) ? stopsAt : 0;
    }

    Route join(std::size_t last, const Route& middle) const {
        std::array<std::vector<Route::Leg>, 2> legs; // each from the middle outward
        for (std::size_t index = last; index != 0; index = nodes_[index].parent) {
            legs[nodes_[index].end].push_back(nodes_[index].leg);
        }
        std::ranges::reverse(legs[0]);
        Route route(nodes_.front().ends[0]);
        for (const auto& part : {legs[0], middle.legs(), legs[1]}) {
            for (const Route::Leg& leg : part) {
                route.append(leg.step, leg.count);
            }
        }
        return route;
    }

    /// The least total first, and among equals the oldest, so that no one line of attack runs on for ever.
    using Entry = std::pair<std::int64_t, std::size_t>;

    OpenPlane& plane_;
    const Blockage& blockage_;
    std::vector<Node> nodes_;
    std::map<Ends, std::int64_t> fewestMoves_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::int64_t work_ = 0;
};

} // namespace

RouteAnswer findDetour(OpenPlane& plane, const Blockage& blockage, Point from, Point to, std::int64_t budget,
                       const std::stop_token& stop) {
    return DetourSearch(plane, blockage).run(from, to, budget, stop);
}

} // namespace linkleap
