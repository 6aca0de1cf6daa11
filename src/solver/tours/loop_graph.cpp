#include "solver/tours/loop_graph.h"

#include <utility>

namespace linkleap::tours {

LoopGraph::LoopGraph(const TourGraph& graph, bool endsAreAlike)
    : nodesToASquare_(graph.reversed ? 2 : 1), firstExtra_(graph.size() * nodesToASquare_) {
    const Node arrival = 0;
    const Node departure = nodesToASquare_ - 1;
    std::vector<Node> starts;
    std::vector<Node> ends;
    edges_.reserve(static_cast<std::size_t>(graph.next.arcCount() * nodesToASquare_) +
                   4 * graph.squares.size());
    for (Node square = 0; square < graph.size(); ++square) {
        addRow(graph.previous().of(square), departure);
        if (graph.mayStart[square]) {
            edges_.add(firstExtra_);
            starts.push_back(square);
        }
        if (graph.reversed) {
            edges_.endRow();
            addRow(graph.next.of(square), arrival);
        }
        if (graph.mayEnd[square] && !endsAreAlike) {
            edges_.add(firstExtra_ + 1);
            ends.push_back(square);
        }
        edges_.endRow();
    }
    if (!graph.isLoop) {
        addRow(starts, arrival);
        edges_.endRow();
    }
    if (!graph.isLoop && !endsAreAlike) {
        addRow(ends, departure);
        edges_.endRow();
    }
}

void LoopGraph::addRow(std::span<const Node> squares, Node side) {
    for (const Node square : squares) {
        edges_.add(square * nodesToASquare_ + side);
    }
}

std::vector<Links> LoopGraph::ties() const {
    std::vector<Links> links(size());
    for (Node node = 0; node < size(); ++node) {
        links[node] = {tieOf(node), noNode};
    }
    return links;
}

std::vector<Node> LoopGraph::squaresOf(std::vector<Node> nodes) const {
    std::erase_if(nodes, [this](Node node) { return node >= firstExtra_; });
    for (Node& node : nodes) {
        node /= nodesToASquare_;
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

std::vector<Node> LoopGraph::tourAlong(const std::vector<Links>& links) const {
    // Start at the extra node before a path's first square, or at the departure node of a loop's first
    // square. Walking away from its tie then follows the moves forward.
    Node at = size() > firstExtra_ ? firstExtra_ : nodesToASquare_ - 1;
    Node from = tieOf(at);
    std::vector<Node> tour;
    for (Node left = size(); left > 0; --left) {
        if (at < firstExtra_ && at % nodesToASquare_ == nodesToASquare_ - 1) {
            tour.push_back(at / nodesToASquare_);
        }
        from = std::exchange(at, onwardFrom(links[at], from));
    }
    return tour;
}

} // namespace linkleap::tours
