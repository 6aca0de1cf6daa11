#include "solver/tours/path_counter.h"

#include "solver/route_answer.h"

#include <array>
#include <bit>

namespace linkleap::tours {
namespace {

using NodeSet = std::uint64_t;
/// A set for each node.
using NodeSets = std::array<NodeSet, mostSquaresInASet>;

constexpr NodeSet only(Node node) {
    return NodeSet{1} << node;
}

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

PathCounter::PathCounter(Node size, const NodeSets& next, const NodeSets& previous, NodeSet ends,
                         Effort& effort)
    : next_(next), previous_(previous), all_(~NodeSet{0} >> (64 - size)), ends_(ends), effort_(effort),
      memoryBits_(std::min(size + 2, 21)), memory_(std::size_t{1} << memoryBits_) {}

std::int64_t PathCounter::from(Node start) {
    const NodeSet left = all_ & ~only(start);
    return waysOn(start, left, deadEndsAmong(left, start, left));
}

NodeSet PathCounter::deadEndsAmong(NodeSet suspects, Node at, NodeSet left) const {
    NodeSet dead = 0;
    for (; suspects != 0; suspects &= suspects - 1) {
        const Node node = std::countr_zero(suspects);
        const NodeSet in = previous_[node] & (left | only(at));
        const NodeSet out = next_[node] & left;
        dead |= in == 0 || out == 0 || (in == out && (in & (in - 1)) == 0) ? only(node) : 0;
    }
    return dead;
}

std::int64_t PathCounter::waysOn(Node at, NodeSet left, NodeSet dead) {
    if (left == 0) {
        return (ends_ & only(at)) != 0 ? 1 : 0;
    }
    if ((dead & (dead - 1)) != 0 || (dead & ~ends_) != 0 || (left & ends_) == 0 || !effort_.spend(4)) {
        return 0;
    }
    const NodeSet moves = next_[at] & left;
    // Looking up the table is slow, so a position with only one move is not stored.
    Known* known = (moves & (moves - 1)) != 0 ? &placeFor(at, left) : nullptr;
    if (known != nullptr && known->left == left && known->at == at) {
        return known->ways;
    }
    std::int64_t ways = 0;
    for (NodeSet untried = moves; untried != 0; untried &= untried - 1) {
        const Node to = std::countr_zero(untried);
        const NodeSet rest = left & ~only(to);
        const NodeSet newlyDead = deadEndsAmong((moves | previous_[to]) & rest, to, rest);
        hasOverflowed_ = !addRoutes(ways, waysOn(to, rest, (dead & rest) | newlyDead)) || hasOverflowed_;
    }
    if (known != nullptr) {
        *known = {left, ways, at};
    }
    return ways;
}

PathCounter::Known& PathCounter::placeFor(Node at, NodeSet left) {
    return memory_[((left * 0x9E3779B97F4A7C15U + only(at)) ^ (left >> 29)) * 0xBF58476D1CE4E5B9U >>
                   (64 - memoryBits_)];
}

NodeSets setsOf(const Adjacency& arcs) {
    NodeSets sets{};
    for (Node from = 0; from < arcs.size(); ++from) {
        for (const Node to : arcs.of(from)) {
            sets[from] |= only(to);
        }
    }
    return sets;
}

/// Where each node goes when the board is mirrored and turned in one of eight ways. Empty unless that leaves
/// the moves and the ends as they were.
std::vector<Node> imagesUnder(int symmetry, const TourGraph& graph, Rect board) {
    std::vector<Node> images;
    for (const Point square : graph.squares) {
        const Point offset{(symmetry & 1) != 0 ? board.max.x - square.x : square.x - board.min.x,
                           (symmetry & 2) != 0 ? board.max.y - square.y : square.y - board.min.y};
        const Point image = board.min + ((symmetry & 4) != 0 ? Point{offset.y, offset.x} : offset);
        images.push_back(static_cast<Node>(std::ranges::find(graph.squares, image) - graph.squares.begin()));
        if (images.back() == graph.size()) {
            return {};
        }
    }
    for (Node node = 0; node < graph.size(); ++node) {
        const auto isKept = [&](Node to) { return graph.next.has(images[node], images[to]); };
        if (graph.mayEnd[node] != graph.mayEnd[images[node]] ||
            !std::ranges::all_of(graph.next.of(node), isKept)) {
            return {};
        }
    }
    return images;
}

BigCount countPaths(const TourGraph& graph, Rect board, PathCounter& counter) {
    // Starts that mirror one another have as many tours, so the lowest stands for them all.
    std::vector<Node> standIns = imagesUnder(0, graph, board);
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
        for (Node node = 0; const Node image : imagesUnder(symmetry, graph, board)) {
            standIns[node] = std::min(standIns[node], image);
            ++node;
        }
    }
    std::vector<std::int64_t> counts(graph.size(), -1);
    BigCount total;
    for (Node start = 0; start < graph.size(); ++start) {
        if (graph.mayStart[start]) {
            std::int64_t& count = counts[standIns[start]];
            count = count < 0 ? counter.from(standIns[start]) : count;
            total += count;
        }
    }
    return total;
}

} // namespace

TourCount countBySets(const TourGraph& graph, Rect board, Effort& effort) {
    const NodeSets previous = setsOf(graph.previous());
    NodeSet ends = graph.isLoop ? previous[0] : 0;
    for (Node node = 0; node < graph.size(); ++node) {
        ends |= graph.mayEnd[node] ? only(node) : 0;
    }
    PathCounter counter(graph.size(), setsOf(graph.next), previous, ends, effort);
    BigCount tours = graph.isLoop ? BigCount(counter.from(0)) : countPaths(graph, board, counter);
    if (effort.isSpent() || counter.hasOverflowed()) {
        return {effort.isSpent() ? TourCount::Kind::OutOfTime : TourCount::Kind::TooWide};
    }
    return {TourCount::Kind::Exact, std::move(tours)};
}

} // namespace linkleap::tours
