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
    stride_ = static_cast<std::uint32_t>(frame_.width());
    numberNodes(terrain);
    labelRegions();
}

void SegmentGraph::numberNodes(const Terrain& terrain) {
    const Rect bounds = *terrain.bounds();
    const std::size_t stride = stride_;
    cells_.assign(frame_.area(), {});
    Crossing* const cells = cells_.data();
    Node newest = noNode;
    for (Coord y = bounds.min.y; y <= bounds.max.y; ++y) {
        nodes_.resize(std::max(nodes_.size(), newest + 2 * stride));
        Ends* const nodes = nodes_.data();
        auto cell = static_cast<std::uint32_t>(frame_.indexOf({bounds.min.x, y}));
        // The cell's node along one axis. Whatever is not wanted is written to `noNode`.
        const auto goOnFrom = [&](Node before, std::uint32_t open) {
            const std::uint32_t starts = open & maskIf(before == noNode);
            newest += starts & 1U;
            const Node node = (before & open) | (newest & starts);
            nodes[newest & starts].first = cell;
            nodes[node].last = cell;
            return node;
        };
        Node across = noNode;
        for (const std::uint32_t blocked : terrain.row(y)) {
            across = goOnFrom(across, blocked - 1);
            cells[cell] = {across, goOnFrom(cells[cell - stride].down, blocked - 1)};
            ++cell;
        }
    }
    nodes_.resize(newest + 1);
}

void SegmentGraph::labelRegions() {
    regions_.resize(nodeCount());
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

SegmentGraph::Exits SegmentGraph::exitsOf(Point cell) const {
    const std::size_t at = frame_.indexOf(cell);
    return {cells_[at - 1].across, cells_[at + 1].across, cells_[at - stride_].down,
            cells_[at + stride_].down};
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
