#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"

namespace linkleap {

/// Which way a link may leave its first tile: either, along its row, or along its column.
enum class FirstSegment : std::uint8_t { Any, Row, Column };

/// Plays as much of a large board as comes easily, and returns the moves. For a rook, it finds a tile's
/// partner by following random lines from it, which with thousands of twins is far quicker than testing each.
/// A `?` pairs with another, or with a face that has an odd number left.
std::vector<Pair> sweep(Board& board, FirstSegment firstSegment, std::uint64_t seed, Effort& effort);

} // namespace linkleap
