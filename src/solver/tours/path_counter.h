#pragma once

#include "solver/tours/tour_counting.h"
#include "solver/tours/tour_graph.h"

namespace linkleap::tours {

inline constexpr Node mostSquaresInASet = 64;

/// Counts by trying every move, with sets of squares as the bits of a word. The ways to finish depend only on
/// where the piece is and which squares are left, so they are remembered, in 50 MB at most. A loop counts
/// once for each direction in which it can be made.
TourCount countBySets(const TourGraph& graph, Rect board, Effort& effort);

} // namespace linkleap::tours
