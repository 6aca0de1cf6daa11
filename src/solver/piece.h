#pragma once

#include "solver/point.h"

#include <vector>

namespace linkleap {

/// A directed move. A leap makes its step once; a slide repeats it until something is in the way.
struct Move {
    Point step;
    bool slides = false;

    friend constexpr auto operator<=>(const Move&, const Move&) = default;
};

struct Piece {
    std::vector<Move> moves;

    /// One move of a rook is one segment of a link.
    static Piece rook() { return {{{{1, 0}, true}, {{-1, 0}, true}, {{0, 1}, true}, {{0, -1}, true}}}; }

    bool slides() const { return std::ranges::any_of(moves, &Move::slides); }

    friend bool operator==(const Piece&, const Piece&) = default;
};

} // namespace linkleap
