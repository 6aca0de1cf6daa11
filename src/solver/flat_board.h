#pragma once

#include "solver/moves.h"

namespace linkleap {

/// A search marks an unseen cell Fresh while it builds the layer that holds it, and Old once that layer is
/// finished.
enum class CellMark : std::uint8_t { Outside, Blocked, Unseen, Fresh, Old };

/// A FlatBoard as a generator's ground.
struct FlatGround {
    using Place = std::int32_t;
    static constexpr Place nowhere = -1;

    const CellMark* marks;
    Coord width;
    Place blockedTarget;
    /// Where edges are joined, the place that each place stands for. Otherwise null.
    const Place* wrapped;

    Place offsetOf(Point step) const { return static_cast<Place>(step.y * width + step.x); }
    bool wraps() const { return wrapped != nullptr; }
    Place after(Place place, Place offset) const {
        return wraps() ? wrapped[place + offset] : place + offset;
    }
    Footing footingAt(Place place) const {
        if (marks[place] <= CellMark::Blocked) {
            return marks[place] == CellMark::Blocked ? Footing::Blocked : Footing::Outside;
        }
        return place == blockedTarget ? Footing::End : Footing::Open;
    }
};

using FlatMoves = MoveGenerator<FlatGround>;

/// A box of a terrain as one array, row by row, so that a step is one addition. It is padded with outside
/// cells, so that no step of the piece needs a bounds check.
class FlatBoard {
public:
    using Place = FlatGround::Place;

    /// Where edges are joined, the box must be the whole board.
    FlatBoard(const Piece& piece, const Terrain& terrain, Rect box);

    std::size_t size() const { return marks_.size(); }
    Place placeOf(Point cell) const { return static_cast<Place>(padded_.indexOf(cell)); }
    Point cellAt(Place place) const {
        const auto width = static_cast<Place>(padded_.width()); // dividing is quicker in 32 bits
        return padded_.min + Point{place % width, place / width};
    }
    CellMark* marks() { return marks_.data(); }
    /// The board must outlive it.
    FlatGround ground(Place blockedTarget = FlatGround::nowhere) const {
        return {marks_.data(), padded_.width(), blockedTarget, wrapped_.empty() ? nullptr : wrapped_.data()};
    }

private:
    Rect padded_;
    std::vector<CellMark> marks_;
    std::vector<Place> wrapped_;
};

} // namespace linkleap
