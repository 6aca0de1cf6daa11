#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <optional>

namespace linkleap {

/// A sum of a cell's x and y whose remainder no move changes. For a bishop, x + y stays even or stays odd.
struct Invariant {
    /// What x and y are multiplied by.
    Point weights;
    Coord modulus = 2;

    constexpr Coord at(Point cell) const {
        return floorMod(dot(weights, {cell.x % modulus, cell.y % modulus}), modulus);
    }
};

/// Whole-number mixes of the steps make one cell in this many of the plane or, if they lie on a line, of that
/// line.
Coord sparsenessOf(std::span<const Point> steps);

/// The piece's steps, and a lap of the board for each pair of joined edges. Every route ends at its start
/// plus a whole-number mix of them.
std::vector<Point> latticeSteps(const Piece& piece, const Terrain& terrain);

/// The invariant of least modulus that tells the two cells apart. There is one whenever the obstacle between
/// them is the lattice.
std::optional<Invariant> invariantBetween(const Piece& piece, const Terrain& terrain, Point from, Point to);

} // namespace linkleap
