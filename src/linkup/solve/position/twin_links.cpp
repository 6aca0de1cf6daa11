#include "linkup/solve/position/twin_links.h"

namespace linkleap {

TwinLinks::TwinLinks(const Board& board) : grid_(board), twins_(board), holds_(board) {
    const std::vector<Point> cells = board.tiles();
    spots_.reserve(cells.size());
    firstGap_.reserve(cells.size());
    for (const int tile : twins_.ranked()) {
        spots_.push_back(LinkGrid::Spot::of(cells[tile]));
    }
    for (int face = 0; grid_.linksBySight() && face < twins_.faceCount(); ++face) {
        const auto members = std::span(spots_).subspan(twins_.firstRank(face), twins_.size(face));
        for (const LinkGrid::Spot a : members) {
            firstGap_.push_back(gaps_.size());
            for (const LinkGrid::Spot b : members) {
                gaps_.push_back(grid_.gapBetween(a, b));
            }
        }
    }
}

} // namespace linkleap
