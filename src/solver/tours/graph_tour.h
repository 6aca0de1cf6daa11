#pragma once

#include "solver/tours/tour_graph.h"

namespace linkleap::tours {

/// A TourAnswer, with nodes for squares.
struct GraphTour {
    TourVerdict verdict = TourVerdict::Undecided;
    std::vector<Node> nodes{};
    TourObstacle obstacle{};
};

/// Finds or rules out a tour of a graph of one square or more, or three for a loop. It may narrow the graph's
/// starts and ends.
GraphTour findGraphTour(TourGraph& graph, std::uint64_t variation, Effort& effort);

/// The whole tour: the squares begun, and then the nodes. A loop is turned to start where it was begun.
TourAnswer tourThrough(std::span<const Node> nodes, const TourGraph& graph, const std::vector<Point>& begun);

} // namespace linkleap::tours
