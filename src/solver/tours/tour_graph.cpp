#include "solver/tours/tour_graph.h"

#include "solver/moves.h"

namespace linkleap::tours {
namespace {

/// Enough for 16 leaps on the largest board.
constexpr std::int64_t mostArcs = 64'000'000;
/// Slides are cut short when they could make more arcs than this.
constexpr std::int64_t plentyOfArcs = 8'000'000;

/// Lists the squares that are left, and gives the node of each cell of the board.
std::vector<Node> numberSquares(const TourQuestion& question, TourGraph& graph) {
    const Rect board = *question.terrain.bounds();
    std::vector<Node> nodes(board.area());
    if (!graph.isLoop) {
        for (const Point square : question.begun) {
            nodes[board.indexOf(square)] = noNode;
        }
    }
    const bool isWide = board.width() > board.height();
    const auto turned = [isWide](Point cell) { return isWide ? Point{cell.y, cell.x} : cell; };
    graph.squares.reserve(nodes.size());
    for (const Point cell : Rect{turned(board.min), turned(board.max)}) {
        const Point square = turned(cell);
        Node& node = nodes[board.indexOf(square)];
        node = node != noNode && question.terrain.isOpen(square) ? graph.size() : noNode;
        if (node != noNode) {
            graph.squares.push_back(square);
        }
    }
    return nodes;
}

/// Marks the nodes that are one move from `square`, which need not be a node itself.
std::vector<bool> nodesBeside(Point square, const TourQuestion& question, Travel travel,
                              const std::vector<Node>& nodes, Node count) {
    std::vector<bool> marks(count);
    const TerrainMoves moves(question.piece, question.terrain, std::nullopt, travel);
    for (const Point landing : moves.landingsFrom(square)) {
        if (const Node node = nodes[question.terrain.bounds()->indexOf(landing)]; node != noNode) {
            marks[node] = true;
        }
    }
    return marks;
}

bool addMoves(const TourQuestion& question, const std::vector<Node>& nodes, TourGraph& graph,
              Effort& effort) {
    const Rect board = *question.terrain.bounds();
    const TerrainMoves moves(question.piece, question.terrain);
    const std::int64_t leaps = std::ssize(moves.moves()) * graph.size();
    const std::int64_t longestSlide = std::max<std::int64_t>(2, plentyOfArcs / (leaps + 1));
    graph.next.reserve(static_cast<std::size_t>(std::min(leaps, mostArcs)));
    std::vector<Node> row;
    for (const Point square : graph.squares) {
        row.clear();
        for (const auto& move : moves.moves()) {
            std::int64_t landings = 0;
            moves.follow(square, move, [&](Point landing) {
                if (++landings > longestSlide) {
                    return graph.isWhole = false;
                }
                if (const Node node = nodes[board.indexOf(landing)]; node != noNode) {
                    row.push_back(node);
                }
                return true;
            });
        }
        std::ranges::sort(row);
        std::for_each(row.begin(), std::unique(row.begin(), row.end()), [&](Node to) { graph.next.add(to); });
        graph.next.endRow();
        if (!effort.spend(std::ssize(row) + 1) || graph.next.arcCount() > mostArcs) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<TourGraph> TourGraph::of(const TourQuestion& question, Effort& effort) {
    TourGraph graph;
    graph.isLoop = question.isClosed && question.begun.size() <= 1;
    const std::vector<Node> nodes = numberSquares(question, graph);
    if (!addMoves(question, nodes, graph, effort)) {
        return std::nullopt;
    }
    if (!graph.next.isSymmetric()) {
        graph.reversed = graph.next.reversed();
    }
    graph.mayStart.assign(graph.size(), !graph.isLoop);
    graph.mayEnd = graph.mayStart;
    if (!graph.isLoop && !question.begun.empty()) {
        graph.mayStart = nodesBeside(question.begun.back(), question, Travel::Forward, nodes, graph.size());
        if (question.isClosed) {
            graph.mayEnd = nodesBeside(question.begun[0], question, Travel::Backward, nodes, graph.size());
        }
    }
    return graph;
}

TourObstacle TourGraph::blame(TourObstacle::Kind kind, std::span<const Node> nodes) const {
    TourObstacle obstacle{.kind = kind, .count = std::ssize(nodes)};
    for (const Node node : nodes.first(std::min(nodes.size(), TourObstacle::mostListed))) {
        obstacle.squares.push_back(squares[node]);
    }
    std::ranges::sort(obstacle.squares);
    return obstacle;
}

} // namespace linkleap::tours
