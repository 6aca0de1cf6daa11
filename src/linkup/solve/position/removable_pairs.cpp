#include "linkup/solve/position/removable_pairs.h"

#include "linkup/rules/marks.h"
#include "linkup/solve/position/link_grid.h"

namespace linkleap {

std::vector<Pair> removablePairs(const Board& board, std::size_t most) {
    LinkGrid grid(board);
    const Holds holds(board);
    std::vector<Pair> pairs;
    std::vector<std::vector<LinkGrid::Reach>> earlierOfFace(board.labels().size());
    for (const Point cell : board.tiles()) {
        if (!board.at(cell).hasFace() || !holds.isFree(cell)) {
            continue;
        }
        for (const Point neighbour : {cell - Point{1, 0}, cell - Point{0, 1}}) {
            if (grid.isForRook() && board.mayPair(neighbour, cell) && holds.isFree(neighbour)) {
                pairs.push_back({neighbour, cell});
            }
        }
        // Any other link of a rook starts into an empty cell, which leaves out most tiles of a full board.
        if (const LinkGrid::Reach reach = grid.reachOf(LinkGrid::Spot::of(cell));
            !grid.isForRook() || !reach.isShutIn()) {
            auto& earlier = earlierOfFace[board.at(cell).face()];
            for (const LinkGrid::Reach& twin : earlier) {
                const bool isFound = grid.isForRook() && taxicabLength(twin.spot.cell() - cell) == 1;
                if (!isFound && grid.links(reach, twin) && board.mayPair(twin.spot.cell(), cell)) {
                    pairs.push_back({twin.spot.cell(), cell});
                }
            }
            earlier.push_back(reach);
        }
        if (pairs.size() >= most) {
            pairs.resize(most);
            break;
        }
    }
    return pairs;
}

} // namespace linkleap
