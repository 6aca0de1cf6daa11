#pragma once

#include "solver/tours/tour_graph.h"

#include <array>

namespace linkleap::tours {

using NodeSet = std::uint64_t;
/// A set for each node.
using NodeSets = std::array<NodeSet, mostCountedSquares>;

constexpr NodeSet only(Node node) {
    return NodeSet{1} << node;
}

/// Counts paths through every node by trying every move, with sets of nodes as the bits of a word. The ways
/// to finish depend only on where the piece is and which nodes are left, so they are remembered.
class PathCounter {
public:
    PathCounter(Node size, const NodeSets& next, const NodeSets& previous, NodeSet ends, Effort& effort);
    /// The paths from there through every node. It means nothing if the effort is spent.
    std::int64_t from(Node start);
    bool hasOverflowed() const { return hasOverflowed_; }

private:
    struct Known {
        NodeSet left = 0;
        std::int64_t ways = 0;
        Node at = noNode;
    };

    /// Those of `suspects` that the piece can no longer pass through. It would have to end on each.
    NodeSet deadEndsAmong(NodeSet suspects, Node at, NodeSet left) const;
    std::int64_t waysOn(Node at, NodeSet left, NodeSet dead);
    Known& placeFor(Node at, NodeSet left);

    NodeSets next_;
    NodeSets previous_;
    NodeSet all_;
    NodeSet ends_;
    Effort& effort_;
    int memoryBits_;
    std::vector<Known> memory_;
    bool hasOverflowed_ = false;
};

} // namespace linkleap::tours
