#include "solver/tours/path_counter.h"

namespace linkleap {
namespace {

using namespace tours;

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
