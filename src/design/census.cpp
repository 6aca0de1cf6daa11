#include "design/census.h"

#include <optional>

namespace linkleap {

Census takeCensus(const Board& board) {
    Census census{.tiles = board.tileCount(), .undealt = board.undealtCount()};
    census.faces =
        static_cast<int>(std::ranges::count_if(board.faceCounts(), [](int count) { return count > 0; }));
    for (const Point cell : board.bounds()) {
        census.walls += board.at(cell).isWall() ? 1 : 0;
    }
    return census;
}

std::vector<Pair> successiveTwins(const Board& board) {
    std::vector<std::optional<Point>> latest(board.labels().size() + 1);
    std::vector<Pair> pairs;
    for (const Point cell : board.tiles()) {
        const Cell tile = board.at(cell);
        std::optional<Point>& twin = tile.hasFace() ? latest[tile.face()] : latest.back();
        if (twin) {
            pairs.push_back({*twin, cell});
        }
        twin = cell;
    }
    return pairs;
}

} // namespace linkleap
