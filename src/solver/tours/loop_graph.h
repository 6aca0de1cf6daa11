#pragma once

#include "solver/tours/tour_graph.h"

#include <array>

namespace linkleap::tours {

/// A node's two neighbours in a loop. A place that is still free holds `noNode`.
using Links = std::array<Node, 2>;

/// Every kind of tour as one question: a loop through all the nodes of an undirected graph, in which some
/// pairs of nodes are tied together beforehand.
///
/// A path becomes a loop through two more nodes, tied together: one has edges to the squares where it may
/// start, and the other to those where it may end. If moves have a direction, each square is two nodes tied
/// together: moves arrive at the first and leave from the second.
class LoopGraph {
public:
    /// With `endsAreAlike`, a path gets one more node and not two, so that it and its reverse are one loop.
    /// Its moves must then be reversible, and its starts be its ends. `tourAlong` is not for such a graph.
    explicit LoopGraph(const TourGraph& graph, bool endsAreAlike = false);

    Node size() const { return edges_.size(); }
    /// Ties are not among them.
    const Adjacency& edges() const { return edges_; }
    /// The node that it is tied to, or `noNode`.
    Node tieOf(Node node) const {
        if (node >= firstExtra_) {
            return node > firstExtra_ ? firstExtra_ : node + 1 < size() ? node + 1 : noNode;
        }
        return nodesToASquare_ == 2 ? node ^ 1 : noNode;
    }
    /// For each node, its tie alone.
    std::vector<Links> ties() const;

    /// The tour graph's node for this one. An extra node has `noNode`.
    Node squareOf(Node node) const { return node < firstExtra_ ? node / nodesToASquare_ : noNode; }
    /// The tour graph's nodes for these, each once.
    std::vector<Node> squaresOf(std::vector<Node> nodes) const;
    /// The tour graph's nodes, in the order of a loop through everything.
    std::vector<Node> tourAlong(const std::vector<Links>& links) const;

private:
    void addRow(std::span<const Node> squares, Node side);

    Adjacency edges_;
    Node nodesToASquare_;
    Node firstExtra_;
};

/// The neighbour that is not `from`.
inline Node onwardFrom(const Links& links, Node from) {
    return links[0] == from ? links[1] : links[0];
}

} // namespace linkleap::tours
