#include "solver/plane/open_plane.h"

#include "solver/plane/corridor.h"

#include <queue>
#include <tuple>
#include <unordered_map>

namespace linkleap {

OpenPlane::OpenPlane(std::vector<Point> steps)
    : steps_(std::move(steps)), hull_(hullOf(steps_)), sectors_(hull_.size()) {}

OpenPlane::Sector* OpenPlane::sectorOf(Point vector) {
    const bool oneLine = hull_.size() < 3;
    for (std::size_t edge = 0; edge < hull_.size(); ++edge) {
        const Point first = hull_[edge];
        Point second = hull_[edge + 1 < hull_.size() ? edge + 1 : 0];
        if (oneLine) {
            if (cross(first, vector) != 0 || dot(first, vector) <= 0) {
                continue;
            }
            // All steps lie on one line, but a wedge needs two sides. Any direction off the line will do,
            // since no route ever uses it.
            second = first.x != 0 ? Point{0, first.x > 0 ? 1 : -1} : Point{first.y > 0 ? -1 : 1, 0};
        } else if (cross(first, vector) < 0 || cross(vector, second) < 0 || cross(first, second) <= 0) {
            continue;
        }
        if (!sectors_[edge]) {
            sectors_[edge] = std::make_unique<Sector>(Sector{Wedge(steps_, first, second)});
        }
        return sectors_[edge].get();
    }
    return nullptr;
}

Wedge* OpenPlane::wedgeOf(Point vector) {
    Sector* sector = sectorOf(vector);
    return sector != nullptr ? &sector->wedge : nullptr;
}

Estimate OpenPlane::estimate(Point vector, Uses* uses) {
    if (uses != nullptr) {
        uses->assign(steps_.size(), 0);
    }
    if (vector == Point{}) {
        return {};
    }
    Sector* sector = sectorOf(vector);
    if (sector == nullptr) {
        return {Obstacle::Direction};
    }
    const auto bound = sector->wedge.bound(vector);
    if (!bound) {
        return {Obstacle::Lattice};
    }
    const auto shortSide = sector->wedge.shortSide(vector, uses);
    if (!shortSide) {
        return {Obstacle::None, *bound};
    }
    const Estimate first = sector->strips[1 - *shortSide].estimate(sector->wedge, vector, uses);
    if (first.exact) {
        return first;
    }
    // The first strip would need a negative number of its own side too. So the vector is short, and the other
    // strip is cheap to build.
    const Estimate second = sector->strips[*shortSide].estimate(sector->wedge, vector, uses);
    return second.exact || second.moves > first.moves ? second : first;
}

Estimate OpenPlane::solve(Point vector, Uses* uses, const std::stop_token& stop) {
    const Estimate quick = estimate(vector, uses);
    return quick.exact ? quick : searchCorridor(vector, uses, stop);
}

// A* within the safe corridor, which is finite, until it meets a cell from which the tables are exact.
// The estimates need not be consistent, so a cell is opened again when it is reached sooner.
Estimate OpenPlane::searchCorridor(Point target, Uses* uses, const std::stop_token& stop) {
    struct Visit {
        std::int64_t moves;
        std::size_t lastStep;
    };
    const Corridor corridor(steps_, target);
    std::unordered_map<Point, Visit, PointHash> visits{{Point{}, {0, 0}}};
    // The least total first; then an exact one; then the one that has come farthest.
    using Entry = std::tuple<std::int64_t, bool, std::int64_t, Point>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, true, 0, Point{});
    while (!queue.empty()) {
        const auto [total, inexact, negatedMoves, cell] = queue.top();
        queue.pop();
        if (stop.stop_requested()) {
            return {Obstacle::None, total, false};
        }
        if (visits[cell].moves != -negatedMoves) {
            continue;
        }
        if (!inexact) {
            estimate(target - cell, uses);
            for (Point back = cell; uses != nullptr && back != Point{};) {
                const std::size_t step = visits[back].lastStep;
                ++(*uses)[step];
                back = back - steps_[step];
            }
            return {Obstacle::None, total};
        }
        work_ += std::ssize(steps_);
        const std::int64_t moves = 1 - negatedMoves;
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            const Point next = cell + steps_[step];
            if (!corridor.safeHolds(next)) {
                continue;
            }
            const auto [visit, isNew] = visits.try_emplace(next, Visit{moves, step});
            if (isNew || moves < visit->second.moves) {
                visit->second = {moves, step};
                if (const Estimate rest = estimate(target - next); rest.possible()) {
                    queue.emplace(std::max(total, moves + rest.moves), !rest.exact, -moves, next);
                }
            }
        }
    }
    return {Obstacle::Gap};
}

} // namespace linkleap
