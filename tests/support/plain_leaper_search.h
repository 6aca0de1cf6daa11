#pragma once

#include "solver/terrain.h"

#include <vector>

namespace linkleap {

/// Breadth-first search with nothing clever in it, within a box: what the fast leaper searches are held to.
class PlainLeaperSearch {
public:
    PlainLeaperSearch(const std::vector<Point>& steps, const Terrain& terrain, Rect box, Point from)
        : box_(box), moves_(box.area(), -1), routes_(box.area()) {
        moves_[box.indexOf(from)] = 0;
        routes_[box.indexOf(from)] = 1;
        std::vector<Point> queue{from};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::size_t here = box.indexOf(queue[next]);
            for (const Point step : steps) {
                const Point cell = queue[next] + step;
                if (!box.contains(cell)) {
                    continue;
                }
                const std::size_t there = box.indexOf(cell);
                if (moves_[there] < 0 && terrain.isOpen(cell)) {
                    moves_[there] = moves_[here] + 1;
                    queue.push_back(cell);
                }
                if (moves_[there] == moves_[here] + 1) {
                    routes_[there] += routes_[here];
                }
            }
        }
    }

    /// -1 when there is no route.
    std::int64_t moves(Point cell) const { return moves_[box_.indexOf(cell)]; }
    /// Exact up to 2^53.
    double routes(Point cell) const { return routes_[box_.indexOf(cell)]; }

private:
    Rect box_;
    std::vector<std::int64_t> moves_;
    std::vector<double> routes_;
};

} // namespace linkleap
