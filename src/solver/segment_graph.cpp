#include "solver/segment_graph.h"

#include <numeric>

// Whether the next cell is open is as good as random, so a branch on it would often be mispredicted. The
// loops over cells therefore select with masks. To append, they always write the entry, and advance the count
// only if it is wanted.
namespace linkleap {
namespace {

/// All ones or all zeros.
constexpr std::uint32_t maskIf(bool condition) {
    return 0U - static_cast<std::uint32_t>(condition);
}

} // namespace

void SegmentGraph::assign(const Terrain& terrain) {
    frame_ = terrain.bounds()->grown(1);
    stride_ = static_cast<std::size_t>(frame_.width());
    numberNodes(terrain);
    labelRegions();
}

void SegmentGraph::numberNodes(const Terrain& terrain) {
    const Rect bounds = *terrain.bounds();
    const std::size_t stride = stride_;
    cells_.assign(frame_.area(), {});
    Node across = 0;
    Node down = 0;
    for (Coord y = bounds.min.y; y <= bounds.max.y; ++y) {
        Crossing* cell = &cells_[frame_.indexOf({bounds.min.x, y})];
        std::uint32_t leftOpen = 0;
        for (Coord x = bounds.min.x; x <= bounds.max.x; ++x, ++cell) {
            const std::uint32_t open = maskIf(terrain.isOpen({x, y}));
            const Node above = (cell - stride)->down;
            const std::uint32_t startsDown = open & maskIf(above == noNode);
            across += open & ~leftOpen & 1U;
            down += startsDown & 1U;
            *cell = {across & open, (above & open) | (down & startsDown)};
            leftOpen = open;
        }
    }

    // Find each node's first and last cell. To spare a branch, blocked cells write too, at number 0. In the
    // first loop that entry is the last node along a row, so rows come second and overwrite it. In the second
    // loop it is `noNode`, which is reset at the end.
    firstDown_ = across + 1;
    nodes_.resize(firstDown_ + down);
    const auto count = static_cast<std::uint32_t>(cells_.size());
    Ends* const downNodes = &nodes_[across];
    for (std::uint32_t cell = 0, back = count - 1; cell < count; ++cell, --back) {
        downNodes[cells_[cell].down].last = cell;
        downNodes[cells_[back].down].first = back;
    }
    for (std::uint32_t cell = 0, back = count - 1; cell < count; ++cell, --back) {
        nodes_[cells_[cell].across].last = cell;
        nodes_[cells_[back].across].first = back;
    }
    nodes_[noNode] = {};
}

void SegmentGraph::labelRegions() {
    regions_.resize(firstDown_);
    std::iota(regions_.begin(), regions_.end(), noNode);
    const auto rootOf = [this](Node node) {
        while (regions_[node] != node) {
            node = regions_[node] = regions_[regions_[node]];
        }
        return node;
    };
    const std::size_t stride = stride_;
    std::vector<std::size_t> contacts(stride + 1); // where a node of this row first touches one above
    for (std::size_t row = stride; row < cells_.size(); row += stride) {
        std::size_t count = 0;
        bool touched = false;
        for (std::size_t cell = row; cell < row + stride; ++cell) {
            const bool touches = std::min(cells_[cell].across, cells_[cell - stride].across) != noNode;
            contacts[count] = cell;
            count += static_cast<std::size_t>(touches) & static_cast<std::size_t>(!touched);
            touched = touches;
        }
        for (std::size_t index = 0; index < count; ++index) {
            const Node here = rootOf(cells_[contacts[index]].across);
            const Node above = rootOf(cells_[contacts[index] - stride].across);
            regions_[std::max(here, above)] = std::min(here, above);
        }
    }
    for (Node& region : regions_) { // parents have lower numbers, so each already holds its root
        region = regions_[region];
    }
}

SegmentGraph::Node SegmentGraph::downNodeAt(std::size_t cell) const {
    const Node down = cells_[cell].down;
    return (firstDown_ - 1 + down) & maskIf(down != noNode);
}

SegmentGraph::Exits SegmentGraph::exitsOf(Point cell) const {
    const std::size_t at = frame_.indexOf(cell);
    return {cells_[at - 1].across, cells_[at + 1].across, downNodeAt(at - stride_), downNodeAt(at + stride_)};
}

std::array<SegmentGraph::Node, 4> SegmentGraph::regionsBeside(Point cell) const {
    const std::size_t at = frame_.indexOf(cell);
    return {regions_[cells_[at - 1].across], regions_[cells_[at + 1].across],
            regions_[cells_[at - stride_].across], regions_[cells_[at + stride_].across]};
}

bool SegmentGraph::connects(Point from, Point to) const {
    const auto targets = regionsBeside(to);
    std::uint32_t shared = 0;
    for (const Node source : regionsBeside(from)) {
        for (const Node target : targets) {
            shared |= source & maskIf(source == target);
        }
    }
    return shared != noNode;
}

} // namespace linkleap
