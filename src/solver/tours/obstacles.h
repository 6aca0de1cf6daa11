#pragma once

#include "solver/tours/tour_graph.h"

namespace linkleap::tours {

/// Tries the proofs that need no search, on a graph of one square or more. If there is no obstacle, it may
/// have narrowed the graph's starts and ends, but never so far as to lose every tour.
std::optional<TourObstacle> findObstacle(TourGraph& graph);

} // namespace linkleap::tours
