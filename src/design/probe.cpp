#include "design/probe.h"

namespace linkleap {

DistanceField segmentsToEveryCell(const Board& board, Point start) {
    DistanceField field = segmentsFrom(board, start);
    const Rect window = field.window();
    const auto lesser = [](std::int64_t a, std::int64_t b) {
        return a < 0 || b < 0 ? std::max(a, b) : std::min(a, b);
    };
    // A tile is one slide beyond the nearest of the empty cells that are in line with it.
    const auto sweep = [&](Point from, Point step) {
        std::int64_t nearest = DistanceField::unreachable;
        for (Point cell = from; window.contains(cell); cell += step) {
            const Cell content = board.at(cell);
            if (content.isTile() && nearest >= 0) {
                field.set(cell, lesser(field.at(cell), nearest + 1));
            }
            nearest = cell == start       ? 0
                      : content.isEmpty() ? lesser(nearest, field.at(cell))
                                          : DistanceField::unreachable;
        }
    };
    for (Coord y = window.min.y; y <= window.max.y; ++y) {
        sweep({window.min.x, y}, {1, 0});
        sweep({window.max.x, y}, {-1, 0});
    }
    for (Coord x = window.min.x; x <= window.max.x; ++x) {
        sweep({x, window.min.y}, {0, 1});
        sweep({x, window.max.y}, {0, -1});
    }
    return field;
}

} // namespace linkleap
