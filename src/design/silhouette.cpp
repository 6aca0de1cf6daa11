#include "design/silhouette.h"

#include "design/editing.h"

#include <array>

namespace linkleap {

std::optional<Board> shapeOf(const Coverage& coverage) {
    Board shape(coverage.width, coverage.height);
    const auto coverOf = [&](Point cell) { return coverage.cells[shape.bounds().indexOf(cell)]; };
    for (const Point cell : shape.bounds()) {
        shape.set(cell, coverOf(cell) >= 128 ? Cell::undealt() : Cell());
    }
    if (std::vector<Point> tiles = shape.tiles(); tiles.size() % 2 == 1) {
        const auto neighboursOf = [&](Point cell) {
            constexpr std::array<Point, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
            return std::ranges::count_if(sides, [&](Point side) { return shape.at(cell + side).isTile(); });
        };
        std::erase_if(tiles, [&](Point cell) { return neighboursOf(cell) == 4; });
        const auto worth = [&](Point cell) { return std::pair(coverOf(cell), neighboursOf(cell)); };
        shape.set(std::ranges::min(tiles, {}, worth), {});
    }
    const std::optional<Rect> content = contentBounds(shape);
    return content ? std::optional(cropped(shape, *content)) : std::nullopt;
}

} // namespace linkleap
