#include "solver/tours/tour_graph.h"

#include <array>
#include <bit>

// Counts tours by trying every move, with sets of squares as the bits of a word. The ways to finish depend
// only on where the piece is and which squares are left, so they are remembered.
namespace linkleap {
namespace {

using tours::Node;
using tours::TourGraph;
using NodeSet = std::uint64_t;
/// A set for each node.
using NodeSets = std::array<NodeSet, mostCountedSquares>;

constexpr NodeSet only(Node node) {
    return NodeSet{1} << node;
}

NodeSets setsOf(const tours::Adjacency& arcs) {
    NodeSets sets{};
    for (Node from = 0; from < arcs.size(); ++from) {
        for (const Node to : arcs.of(from)) {
            sets[from] |= only(to);
        }
    }
    return sets;
}

class PathCounter {
public:
    PathCounter(Node size, const NodeSets& next, const NodeSets& previous, NodeSet ends, Effort& effort)
        : next_(next), previous_(previous), all_(~NodeSet{0} >> (64 - size)), ends_(ends), effort_(effort),
          memoryBits_(std::min(size + 2, 21)), memory_(std::size_t{1} << memoryBits_) {}

    /// The paths from there through every node. It means nothing if the effort is spent.
    std::int64_t from(Node start) {
        const NodeSet left = all_ & ~only(start);
        return waysOn(start, left, deadEndsAmong(left, start, left));
    }
    bool hasOverflowed() const { return hasOverflowed_; }

private:
    struct Known {
        NodeSet left = 0;
        std::int64_t ways = 0;
        Node at = tours::noNode;
    };

    /// Those of `suspects` that the piece can no longer pass through. It would have to end on each.
    NodeSet deadEndsAmong(NodeSet suspects, Node at, NodeSet left) const {
        NodeSet dead = 0;
        for (; suspects != 0; suspects &= suspects - 1) {
            const Node node = std::countr_zero(suspects);
            const NodeSet in = previous_[node] & (left | only(at));
            const NodeSet out = next_[node] & left;
            dead |= in == 0 || out == 0 || (in == out && (in & (in - 1)) == 0) ? only(node) : 0;
        }
        return dead;
    }

    std::int64_t waysOn(Node at, NodeSet left, NodeSet dead) {
        if (left == 0) {
            return (ends_ & only(at)) != 0 ? 1 : 0;
        }
        if ((dead & (dead - 1)) != 0 || (dead & ~ends_) != 0 || (left & ends_) == 0 || !effort_.spend(4)) {
            return 0;
        }
        const NodeSet moves = next_[at] & left;
        // A move with no choice is not worth a place in the memory, which is slow to reach.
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

    Known& placeFor(Node at, NodeSet left) {
        return memory_[((left * 0x9E3779B97F4A7C15U + only(at)) ^ (left >> 29)) * 0xBF58476D1CE4E5B9U >>
                       (64 - memoryBits_)];
    }

    NodeSets next_;
    NodeSets previous_;
    NodeSet all_;
    NodeSet ends_;
    Effort& effort_;
    int memoryBits_;
    std::vector<Known> memory_;
    bool hasOverflowed_ = false;
};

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

RouteCount countPaths(const TourGraph& graph, Rect board, Effort& effort) {
    // Starts that mirror one another have as many tours, so the lowest stands for them all.
    std::vector<Node> standIns = imagesUnder(0, graph, board);
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
        for (Node node = 0; const Node image : imagesUnder(symmetry, graph, board)) {
            standIns[node] = std::min(standIns[node], image);
            ++node;
        }
    }
    NodeSet ends = 0;
    for (Node node = 0; node < graph.size(); ++node) {
        ends |= graph.mayEnd[node] ? only(node) : 0;
    }
    PathCounter counter(graph.size(), setsOf(graph.next), setsOf(graph.previous()), ends, effort);
    std::vector<std::int64_t> counts(graph.size(), -1);
    std::int64_t total = 0;
    for (Node start = 0; start < graph.size(); ++start) {
        if (graph.mayStart[start]) {
            std::int64_t& count = counts[standIns[start]];
            count = count < 0 ? counter.from(standIns[start]) : count;
            if (!addRoutes(total, count) || counter.hasOverflowed()) {
                return {RouteCount::Kind::TooMany};
            }
        }
    }
    return {RouteCount::Kind::Exact, total};
}

/// A loop is a path from the first node to one that leads back to it. Those made only of moves that can be
/// taken back are met once in each direction.
RouteCount countLoops(const TourGraph& graph, Effort& effort) {
    const NodeSets next = setsOf(graph.next);
    const NodeSets previous = setsOf(graph.previous());
    PathCounter counter(graph.size(), next, previous, previous[0], effort);
    const std::int64_t loops = counter.from(0);
    if (counter.hasOverflowed()) {
        return {};
    }
    NodeSets both{};
    std::ranges::transform(next, previous, both.begin(), std::bit_and());
    const std::int64_t metTwice =
        graph.reversed ? PathCounter(graph.size(), both, both, both[0], effort).from(0) : loops;
    return {RouteCount::Kind::Exact, loops - metTwice / 2};
}

} // namespace

RouteCount countTours(const TourQuestion& question, Effort& effort) {
    const TourAnswer answer = findTour(question, effort);
    if (answer.verdict != TourVerdict::Tour) {
        return {answer.verdict == TourVerdict::None ? RouteCount::Kind::Exact : RouteCount::Kind::NotCounted,
                0};
    }
    const std::size_t left = answer.path.size() - question.begun.size();
    if (left == 0) {
        return {RouteCount::Kind::Exact, 1};
    }
    const std::optional<TourGraph> graph =
        left <= mostCountedSquares ? TourGraph::of(question, effort) : std::nullopt;
    if (!graph || graph->squares.size() > mostCountedSquares || !graph->isWhole) {
        return {};
    }
    const RouteCount count =
        graph->isLoop ? countLoops(*graph, effort) : countPaths(*graph, *question.terrain.bounds(), effort);
    return effort.isSpent() ? RouteCount() : count;
}

} // namespace linkleap
