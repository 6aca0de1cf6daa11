#include "design/figures.h"

#include <cstdlib>
#include <utility>

namespace linkleap {

std::vector<Point> lineCells(Point from, Point to) {
    const Point span = to - from;
    const Coord steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<Point> cells{from};
    for (Coord step = 1; step <= steps; ++step) {
        // Rounded by size, so that a line and its mirror image match.
        const auto along = [&](Coord whole) {
            return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps);
        };
        cells.push_back(from + Point{along(span.x), along(span.y)});
    }
    return cells;
}

std::vector<Point> rectangleCells(Rect rectangle, bool filled) {
    const Rect inside = rectangle.grown(-1);
    std::vector<Point> cells;
    for (const Point cell : rectangle) {
        if (filled || !inside.contains(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Point> floodCells(const Board& board, Point seed) {
    const Rect bounds = board.bounds();
    std::vector<char> seen(bounds.area());
    std::vector<Point> cells;
    const auto enter = [&, like = board.at(seed)](Point cell) {
        if (bounds.contains(cell) && board.at(cell) == like &&
            std::exchange(seen[bounds.indexOf(cell)], 1) == 0) {
            cells.push_back(cell);
        }
    };
    enter(seed);
    for (std::size_t next = 0; next < cells.size();) {
        const Point cell = cells[next++];
        for (const Point step : edgeSteps) {
            enter(cell + step);
        }
    }
    return cells;
}

std::vector<Point> withImages(std::span<const Point> cells, Rect bounds, Symmetry symmetry) {
    const bool fourWays = symmetry == Symmetry::FourWays;
    std::vector<Point> all;
    for (const Point cell : cells) {
        if (!bounds.contains(cell)) {
            continue;
        }
        const Point opposite = bounds.min + bounds.max - cell;
        all.push_back(cell);
        if (fourWays || symmetry == Symmetry::LeftRight) {
            all.push_back({opposite.x, cell.y});
        }
        if (fourWays || symmetry == Symmetry::TopBottom) {
            all.push_back({cell.x, opposite.y});
        }
        if (fourWays || symmetry == Symmetry::HalfTurn) {
            all.push_back(opposite);
        }
    }
    return all;
}

} // namespace linkleap
