#pragma once

#include "linkup/rules/board.h"
#include "solver/moves.h"

#include <array>

namespace linkleap {

/// LinkGrid's test for any piece but the rook. It searches from both tiles at once, forward from one and
/// backward from the other, so a link of three leaps costs little more than two.
class PieceLinks {
public:
    explicit PieceLinks(const Board& board);
    PieceLinks(const PieceLinks&) = delete; // the generators point into it
    PieceLinks& operator=(const PieceLinks&) = delete;

    /// Blocks an open cell, or opens a blocked one.
    void toggle(Point cell) {
        Footing& footing = footings_[frame_.indexOf(cell)];
        footing = footing == Footing::Open ? Footing::Blocked : Footing::Open;
    }

    /// Whether the piece gets from either cell to the other within the limit. Each may be blocked or open.
    /// Adds what it did to `work`, in Effort's units.
    bool links(Point a, Point b, std::int64_t& work);

private:
    /// The frame as one array, so that a step is one addition.
    struct Ground {
        using Place = std::int32_t;

        const Footing* footings;
        Coord width;

        static constexpr bool wraps() { return false; }
        static Place after(Place place, Place offset) { return place + offset; }
        Place offsetOf(Point step) const { return static_cast<Place>(step.y * width + step.x); }
        Footing footingAt(Place place) const { return footings[place]; }
    };
    using Place = Ground::Place;

    bool getsFromTo(Place from, Place to);
    bool advanceMeets(std::size_t side);

    int mostMoves_;
    bool runsBothWays_;
    /// No link spans more, along one axis or along both together.
    Coord widestSpan_ = 0;
    Coord longestSpan_ = 0;
    /// The link area, with a margin that no step crosses.
    Rect frame_;
    std::vector<Footing> footings_;

    // Side 0 searches forward, and side 1 backward. A side marks its places with `searchMark_ + side`.
    std::array<MoveGenerator<Ground>, 2> moves_;
    std::array<std::vector<Place>, 2> frontiers_;
    std::vector<Place> next_;
    std::vector<std::uint64_t> marks_;
    std::uint64_t searchMark_ = 0;
    std::size_t steps_ = 0;
};

} // namespace linkleap
