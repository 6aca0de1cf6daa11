#pragma once

#include "solver/terrain.h"

#include <array>
#include <cstdint>
#include <vector>

namespace linkleap {

/// A bounded terrain as a rook sees it. Each node is a straight stretch of open cells, from one blocked cell
/// to the next. Every open cell joins the node along its row to the node down its column, so a route of n
/// segments is a path through n nodes.
class SegmentGraph {
public:
    /// Nodes along rows are numbered before those down columns.
    using Node = std::uint32_t;
    /// Stands in wherever a cell is blocked. It crosses nothing.
    static constexpr Node noNode = 0;
    using Exits = std::array<Node, 4>;

    /// Keeps the memory of the last terrain, since a judge's input has many.
    void assign(const Terrain& terrain);

    /// It includes `noNode`.
    std::size_t nodeCount() const { return nodes_.size(); }
    /// The nodes on which a route can leave or enter a cell of the terrain, blocked or not.
    Exits exitsOf(Point cell) const;
    /// Whether any path leads from a side of one cell to a side of the other.
    bool connects(Point from, Point to) const;

    /// How many nodes it crosses.
    std::uint32_t lengthOf(Node node) const {
        const std::uint32_t apart = nodes_[node].last - nodes_[node].first;
        return 1 + (node < firstDown_ ? apart : apart / static_cast<std::uint32_t>(stride_));
    }
    template <class Visit>
    void forEachCrossing(Node node, Visit visit) const {
        const auto [first, last] = nodes_[node];
        if (node < firstDown_) {
            for (std::size_t cell = first; cell <= last; ++cell) {
                visit(firstDown_ - 1 + cells_[cell].down);
            }
        } else {
            for (std::size_t cell = first; cell <= last; cell += stride_) {
                visit(cells_[cell].across);
            }
        }
    }

private:
    /// An open cell.
    struct Crossing {
        Node across = noNode;
        Node down = noNode;
    };
    struct Ends {
        std::uint32_t first = 1;
        std::uint32_t last = 0;
    };

    void numberNodes(const Terrain& terrain);
    void labelRegions();
    Node downNodeAt(std::size_t cell) const;
    std::array<Node, 4> regionsBeside(Point cell) const;

    /// The terrain's bounds and a blocked ring, so that every cell has four neighbours.
    Rect frame_;
    std::size_t stride_ = 0;
    /// For each cell of the frame. Its `down` is a number from 1 among the column nodes alone, because
    /// `firstDown_` is not yet known when it is set. `downNodeAt` gives the real node.
    std::vector<Crossing> cells_;
    std::vector<Ends> nodes_;
    Node firstDown_ = 1;
    /// For each node along a row, the first such node of its connected region.
    std::vector<Node> regions_;
};

} // namespace linkleap
