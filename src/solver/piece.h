#pragma once

#include "solver/point.h"

#include <limits>
#include <vector>

namespace linkleap {

/// How a slide treats the first blocked cell on its way, which is its hurdle.
enum class Hop : std::uint8_t {
    /// It stops before it.
    None,
    /// It must pass it, and lands on any open cell before the next blocked one.
    Cannon,
    /// It must pass it, and lands just behind it.
    Grasshopper,
};

/// A directed move. A leap makes its step once; a slide repeats it until something is in the way.
struct Move {
    Point step;
    bool slides = false;
    /// For a slide: the most steps that it makes, or 0 for any number.
    std::uint8_t range = 0;
    /// For a leap: whether its legs must be open, as a xiangqi horse's must. See `legsOf`.
    bool lame = false;
    /// For a slide.
    Hop hop = Hop::None;
    /// A bent move first leaps here, to a cell that must be open, and makes its steps from there. They are a
    /// king's, and go outward. It is neither lame nor a hop. To stop at the corner is a leap of its own.
    Point corner = {};

    /// Where it stands after so many steps, as seen from its start.
    constexpr Point landing(Coord steps = 1) const { return corner + step * steps; }
    constexpr Coord mostSteps() const {
        return !slides ? 1 : range == 0 ? std::numeric_limits<Coord>::max() : range;
    }
    constexpr bool hops() const { return hop != Hop::None; }
    constexpr bool bends() const { return corner != Point{}; }
    /// Whether it cannot be made on an endless plane.
    constexpr bool needsBounds() const { return slides && (range == 0 || hops()); }

    friend constexpr auto operator<=>(const Move&, const Move&) = default;
};

struct Piece {
    std::vector<Move> moves;

    /// One move of a rook is one segment of a link.
    static Piece rook() { return {{{{1, 0}, true}, {{-1, 0}, true}, {{0, 1}, true}, {{0, -1}, true}}}; }

    bool hops() const { return std::ranges::any_of(moves, &Move::hops); }
    bool bends() const { return std::ranges::any_of(moves, &Move::bends); }
    bool needsBounds() const { return std::ranges::any_of(moves, &Move::needsBounds); }

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

} // namespace linkleap
