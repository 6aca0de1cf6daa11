#pragma once

#include "solver/tours/loop_graph.h"

namespace linkleap::tours {

/// The most nodes that a frontier can hold.
inline constexpr int widestFrontier = 60;

/// An order in which to settle the nodes. The frontier is the nodes that are not yet settled, but have a
/// neighbour that is.
struct FrontierOrder {
    std::vector<Node> nodes{};
    /// A rough guess at the number of patterns, over all of the steps.
    double cost = 0;
};

/// The cheapest of several orders. Nothing if each has too wide a frontier, or if the effort runs out.
std::optional<FrontierOrder> findFrontierOrder(const LoopGraph& graph, std::span<const Point> squares,
                                               Effort& effort);

} // namespace linkleap::tours
