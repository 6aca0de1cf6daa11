#include "linkup/rules/board.h"

#include <cassert>

namespace linkleap {

Board::Board(int width, int height, Cell fill)
    : width_(width), height_(height), cells_(bounds().area(), fill) {
    assert(0 <= width && width <= maxSide && 0 <= height && height <= maxSide);
}

Face Board::faceFor(std::string_view label) {
    if (const auto known = faces_.find(label); known != faces_.end()) {
        return known->second;
    }
    const auto face = static_cast<Face>(labels_.size());
    labels_.emplace_back(label);
    faces_.emplace(label, face);
    return face;
}

std::vector<Point> Board::tiles() const {
    std::vector<Point> tiles;
    for (const Point cell : bounds()) {
        if (at(cell).isTile()) {
            tiles.push_back(cell);
        }
    }
    return tiles;
}

int Board::tileCount() const {
    return static_cast<int>(std::ranges::count_if(cells_, &Cell::isTile));
}

int Board::undealtCount() const {
    return static_cast<int>(std::ranges::count_if(cells_, &Cell::isUndealt));
}

std::vector<int> Board::faceCounts() const {
    std::vector<int> counts(labels_.size());
    for (const Cell cell : cells_) {
        if (cell.hasFace()) {
            ++counts[cell.face()];
        }
    }
    return counts;
}

bool operator==(const Board& a, const Board& b) {
    const auto sameCell = [&](Cell inA, Cell inB) {
        return inA.hasFace() && inB.hasFace() ? a.label(inA.face()) == b.label(inB.face()) : inA == inB;
    };
    return a.name == b.name && a.rules == b.rules && a.bounds() == b.bounds() &&
           std::ranges::equal(a.cells_, b.cells_, sameCell);
}

} // namespace linkleap
