#pragma once

#include "solver/tours/frontier_plan.h"
#include "solver/tours/tour_counting.h"

namespace linkleap::tours {

/// Counts the loops through every node. It settles one node's links at a time, and keeps only a count for
/// each pattern that the links so far leave on the frontier.
TourCount countByFrontier(const FrontierPlan& plan, std::size_t mostBytes, Effort& effort);

} // namespace linkleap::tours
