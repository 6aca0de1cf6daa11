#include "linkup/solve/rooms.h"

#include "linkup/rules/traits.h"

#include <utility>

namespace linkleap {

Rooms findRooms(const Board& board) {
    const Rect bounds = board.bounds();
    const Rect area = bounds.grown(board.rules.border == Border::Open ? 1 : 0);
    Rooms rooms{std::vector<int>(bounds.area(), -1)};
    if (!wallsBoundLinks(board.rules)) {
        std::ranges::fill(rooms.ofCell, 0);
        rooms.count = 1;
        return rooms;
    }
    std::vector<char> seen(area.area());
    std::vector<Point> open;
    const auto enter = [&](Point cell) {
        if (area.contains(cell) && std::exchange(seen[area.indexOf(cell)], 1) == 0 &&
            !board.at(cell).isWall()) {
            open.push_back(cell);
        }
    };
    for (const Point seed : bounds) {
        enter(seed);
        rooms.count += open.empty() ? 0 : 1;
        while (!open.empty()) {
            const Point cell = open.back();
            open.pop_back();
            if (bounds.contains(cell)) {
                rooms.ofCell[bounds.indexOf(cell)] = rooms.count - 1;
            }
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                enter(cell + step);
            }
        }
    }
    return rooms;
}

} // namespace linkleap
