#include "solver/flat_board.h"

#include <cassert>

namespace linkleap {

FlatBoard::FlatBoard(const Piece& piece, const Terrain& terrain, Rect box)
    : padded_(box.grown(longestOf(stepsOf(piece)))), marks_(padded_.area(), CellMark::Outside) {
    assert(stepsAddUp(terrain) || box == terrain.bounds());
    for (const Point cell : box.intersected(terrain.bounds().value_or(box))) {
        marks_[placeOf(cell)] =
            !terrain.bounds() || terrain.isOpen(cell) ? CellMark::Unseen : CellMark::Blocked;
    }
    for (const Point cell : terrain.blockedOnPlane()) {
        if (box.contains(cell)) {
            marks_[placeOf(cell)] = CellMark::Blocked;
        }
    }
    if (terrain.wrap().any()) {
        wrapped_.reserve(size());
        for (const Point cell : padded_) {
            wrapped_.push_back(placeOf(terrain.wrapped(cell)));
        }
    }
}

} // namespace linkleap
