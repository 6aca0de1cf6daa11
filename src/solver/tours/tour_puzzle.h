#pragma once

#include "solver/tours/tour.h"

namespace linkleap {

inline constexpr std::size_t mostPuzzleSquares = 256;

/// Chooses numbers of a tour that no other tour has in the same squares. It gives a flag for each place in
/// the path. The first and the last are always among them, and at least `fewest` in all.
///
/// A number is left out only once a complete search has shown that there is still one solution. So less
/// effort gives more numbers, and never a second solution.
std::vector<bool> chooseGivens(const Piece& piece, const Terrain& terrain, const std::vector<Point>& path,
                               std::size_t fewest, std::uint64_t seed, Effort& effort);

} // namespace linkleap
