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
    using Node = std::uint32_t;
    /// Stands in wherever a cell is blocked.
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
        return 1 + (nodes_[node].last - nodes_[node].first) / stepAlong(nodes_[node]);
    }
    template <class Visit>
    void forEachCrossing(Node node, Visit visit) const {
        const Ends ends = nodes_[node];
        const std::size_t step = stepAlong(ends);
        for (std::size_t cell = ends.first; cell <= ends.last; cell += step) {
            visit(cells_[cell].across ^ cells_[cell].down ^ node); // whichever is not this one
        }
    }

private:
    /// An open cell.
    struct Crossing {
        Node across = noNode;
        Node down = noNode;
    };
    struct Ends {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    void numberNodes(const Terrain& terrain);
    void labelRegions();
    /// From one of a node's cells to the next. Rows and columns come at random, so it takes no branch.
    std::uint32_t stepAlong(Ends ends) const {
        return 1 + (stride_ - 1) * static_cast<std::uint32_t>(ends.last - ends.first >= stride_);
    }
    std::array<Node, 4> regionsBeside(Point cell) const;

    /// The terrain's bounds and a blocked ring, so that every cell has four neighbours.
    Rect frame_;
    std::uint32_t stride_ = 0;
    /// For each cell of the frame.
    std::vector<Crossing> cells_;
    std::vector<Ends> nodes_;
    /// For each node along a row, the first such node of its connected region.
    std::vector<Node> regions_;
};

} // namespace linkleap
