#pragma once

#include "solver/piece.h"

#include <array>

namespace linkleap {

/// What a piece reaches on an empty, endless board.
struct Coverage {
    enum class Shape : std::uint8_t { Nothing, Ray, Line, Cone, HalfPlane, Plane };

    Shape shape = Shape::Nothing;
    /// It reaches one square in this many of that shape, leaving aside gaps near the start and the edges.
    Coord oneIn = 1;
    /// The steps along the shape's edges: it lies anticlockwise from the first to the second.
    std::array<Point, 2> edges = {};
};

Coverage coverageOf(const Piece& piece);

} // namespace linkleap
