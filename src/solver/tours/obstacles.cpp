#include "solver/tours/obstacles.h"

#include <array>
#include <functional>

namespace linkleap::tours {
namespace {

using Kind = TourObstacle::Kind;
using Finding = std::optional<TourObstacle>;

std::vector<Node> nodesWhere(const TourGraph& graph, const std::function<bool(Node)>& holds) {
    std::vector<Node> nodes;
    for (Node node = 0; node < graph.size(); ++node) {
        if (holds(node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

bool hasAny(const std::vector<bool>& marks) {
    return std::find(marks.begin(), marks.end(), true) != marks.end();
}

/// The parts that moves join, whichever way they point, and a colouring of each in two colours.
struct Parts {
    /// Twice the number of a node's part, plus its colour.
    std::vector<Node> marks;
    std::vector<Node> sizes;
    bool everyMoveChangesColour = true;

    explicit Parts(const TourGraph& graph) : marks(graph.size(), noNode) {
        for (Node node = 0; node < graph.size(); ++node) {
            if (marks[node] == noNode) {
                spreadFrom(node, graph);
            }
        }
    }

    int colourOf(Node node) const { return marks[node] % 2; }

    void spreadFrom(Node first, const TourGraph& graph) {
        marks[first] = 2 * static_cast<Node>(sizes.size());
        std::vector<Node> queue{first};
        const auto spread = [&](Node from, const Adjacency& arcs) {
            for (const Node to : arcs.of(from)) {
                if (marks[to] == noNode) {
                    marks[to] = marks[from] ^ 1;
                    queue.push_back(to);
                }
                everyMoveChangesColour = everyMoveChangesColour && marks[to] != marks[from];
            }
        };
        for (std::size_t done = 0; done < queue.size();) { // the queue grows meanwhile
            const Node from = queue[done++];
            spread(from, graph.next);
            if (graph.reversed) {
                spread(from, *graph.reversed);
            }
        }
        sizes.push_back(static_cast<Node>(queue.size()));
    }
};

Finding partsApart(const TourGraph& graph, const Parts& parts) {
    if (parts.sizes.size() == 1) {
        return std::nullopt;
    }
    const auto largest = std::ranges::max_element(parts.sizes) - parts.sizes.begin();
    return graph.blame(Kind::Apart,
                       nodesWhere(graph, [&](Node node) { return parts.marks[node] / 2 != largest; }));
}

/// The nodes that `arcs` do not lead to from those `reached`, or for a loop from its first.
Finding outOfReach(const TourGraph& graph, const Adjacency& arcs, std::vector<bool> reached) {
    reached[0] = reached[0] || graph.isLoop;
    std::vector<Node> queue = nodesWhere(graph, [&](Node node) -> bool { return reached[node]; });
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const Node to : arcs.of(queue[done])) {
            if (!reached[to]) {
                reached[to] = true;
                queue.push_back(to);
            }
        }
    }
    const std::vector<Node> missed = nodesWhere(graph, [&](Node node) { return !reached[node]; });
    return missed.empty() ? Finding() : graph.blame(Kind::OneWay, missed);
}

Finding oneWay(const TourGraph& graph) {
    if (!graph.reversed) {
        return std::nullopt;
    }
    const Finding ahead = outOfReach(graph, graph.next, graph.mayStart);
    return ahead ? ahead : outOfReach(graph, *graph.reversed, graph.mayEnd);
}

Finding deadEnds(const TourGraph& graph, Kind kind) {
    const std::vector<Node> ends = nodesWhere(graph, [&](Node node) {
        const auto in = graph.previous().of(node);
        const auto out = graph.next.of(node);
        return in.empty() || out.empty() || (in.size() == 1 && std::ranges::equal(in, out));
    });
    const auto starts = [&](Node node) { return graph.mayStart[node] && !graph.next.of(node).empty(); };
    const auto stops = [&](Node node) { return graph.mayEnd[node] && !graph.previous().of(node).empty(); };
    const bool fit =
        ends.empty() || graph.size() == 1 || (ends.size() == 1 && (starts(ends[0]) || stops(ends[0]))) ||
        (ends.size() == 2 && ((starts(ends[0]) && stops(ends[1])) || (starts(ends[1]) && stops(ends[0]))));
    return fit ? Finding() : graph.blame(kind, ends);
}

/// Where every move changes colour, the first square's colour fixes that of each one after it.
Finding colours(TourGraph& graph, const Parts& parts) {
    std::array<Node, 2> counts{};
    std::array<bool, 2> starts{};
    std::array<bool, 2> ends{};
    for (Node node = 0; node < graph.size(); ++node) {
        const int colour = parts.colourOf(node);
        ++counts[colour];
        starts[colour] = starts[colour] || graph.mayStart[node];
        ends[colour] = ends[colour] || graph.mayEnd[node];
    }
    const auto [fewer, more] = std::minmax(counts[0], counts[1]);
    if (more - fewer > (graph.isLoop ? 0 : 1)) {
        return TourObstacle{.kind = Kind::UnequalColours, .count = more, .fewer = fewer};
    }
    const auto lastAfter = [&](int first) { return more == fewer ? 1 - first : first; };
    const auto suits = [&](int first) {
        return counts[first] == more && starts[first] && ends[lastAfter(first)];
    };
    if (!suits(0) && !suits(1)) {
        return graph.isLoop ? Finding() : TourObstacle{.kind = Kind::WrongColour};
    }
    // Keep only the starts and ends of the colour that suits. If both suit, one is still enough when every
    // tour can be made backward.
    if (suits(0) != suits(1) || (!graph.reversed && graph.mayStart == graph.mayEnd)) {
        const int first = suits(0) ? 0 : 1;
        for (Node node = 0; node < graph.size(); ++node) {
            graph.mayStart[node] = graph.mayStart[node] && parts.colourOf(node) == first;
            graph.mayEnd[node] = graph.mayEnd[node] && parts.colourOf(node) == lastAfter(first);
        }
    }
    return std::nullopt;
}

/// Pósa's argument for a knight on four rows. No move joins two squares of the outer rows, and they are half
/// of the board, so they must be every second stop. But every second stop has the same colour.
Finding outerLines(const TourGraph& graph, const Parts& parts, Coord Point::*axis) {
    const auto [low, high] = std::ranges::minmax(graph.squares, {}, axis);
    const auto isOuter = [&, least = low.*axis, most = high.*axis](Node node) {
        return graph.squares[node].*axis == least || graph.squares[node].*axis == most;
    };
    const std::vector<Node> outer = nodesWhere(graph, isOuter);
    const auto anyOuter = [&](const std::function<bool(Node)>& holds) {
        return std::ranges::any_of(outer, holds);
    };
    // The outer squares cannot be first or last if none of them may start or end the tour. A loop is treated
    // as a path that starts on an inner square.
    const int firstIsInner = anyOuter([&](Node node) { return graph.mayStart[node]; }) ? 0 : 1;
    const int lastIsInner = graph.isLoop || anyOuter([&](Node node) { return graph.mayEnd[node]; }) ? 0 : 1;
    const bool isProof =
        2 * std::ssize(outer) - 1 == graph.size() - firstIsInner - lastIsInner &&
        !anyOuter([&](Node node) { return std::ranges::any_of(graph.next.of(node), isOuter); }) &&
        anyOuter([&](Node node) { return parts.colourOf(node) != parts.colourOf(outer[0]); });
    return isProof ? graph.blame(Kind::OuterLines, outer) : Finding();
}

} // namespace

std::optional<TourObstacle> findObstacle(TourGraph& graph) {
    if (!graph.isLoop && !hasAny(graph.mayStart)) {
        return TourObstacle{.kind = Kind::Stuck};
    }
    if (!graph.isLoop && !hasAny(graph.mayEnd)) {
        return TourObstacle{.kind = Kind::NoWayHome};
    }
    const Parts parts(graph);
    Finding found = partsApart(graph, parts);
    found = found ? found : oneWay(graph);
    found = found ? found : deadEnds(graph, Kind::DeadEnds);
    if (parts.everyMoveChangesColour) {
        found = found ? found : colours(graph, parts); // which narrows the ends
        found = found ? found : deadEnds(graph, Kind::MiscolouredEnds);
        found = found ? found : outerLines(graph, parts, &Point::x);
        found = found ? found : outerLines(graph, parts, &Point::y);
    }
    return found;
}

} // namespace linkleap::tours
