#include "solver/tours/loop_search.h"

namespace linkleap::tours {

LoopSearch::LoopSearch(const LoopGraph& graph)
    : graph_(graph), states_(graph.edges().arcCount(), Open), failures_(graph.size(), 1) {
    for (Node node = 0; node < graph.size(); ++node) {
        const Node tie = graph.tieOf(node);
        lacking_.push_back(tie == noNode ? 2 : 1);
        open_.push_back(static_cast<std::int32_t>(graph.edges().of(node).size()));
        farEnds_.push_back(tie == noNode ? node : tie);
        unchecked_.push_back(node);
        edgesWanted_ += lacking_.back();
    }
    edgesWanted_ /= 2;
}

TourVerdict LoopSearch::run(Effort& effort) {
    while (effort.spend(graph_.size() + graph_.edges().arcCount())) {
        if (drawConclusions() && hasNoBottleneck()) {
            if (edgesWanted_ == 0) {
                return TourVerdict::Tour;
            }
            guess();
        } else if (guesses_.empty()) {
            return TourVerdict::None;
        } else {
            takeGuessBack();
        }
    }
    return TourVerdict::Undecided;
}

std::vector<Links> LoopSearch::links() const {
    std::vector<Links> links = graph_.ties();
    for (Node node = 0; node < graph_.size(); ++node) {
        std::int32_t arc = graph_.edges().firstArcOf(node);
        for (const Node other : graph_.edges().of(node)) {
            if (states_[arc++] == Taken) {
                links[node] = {other, links[node][0]};
            }
        }
    }
    return links;
}

void LoopSearch::set(std::int32_t& place, std::int32_t value) {
    trail_.emplace_back(&place, std::exchange(place, value));
}

/// Null if there is no such edge.
std::int32_t* LoopSearch::stateOf(Node from, Node to) {
    const auto row = graph_.edges().of(from);
    const auto found = std::ranges::lower_bound(row, to);
    return found != row.end() && *found == to
               ? &states_[graph_.edges().firstArcOf(from) + (found - row.begin())]
               : nullptr;
}

void LoopSearch::settle(Node a, Node b, ArcState state) {
    for (const auto& [from, to] : {Links{a, b}, Links{b, a}}) {
        set(*stateOf(from, to), state);
        set(open_[from], open_[from] - 1);
        if (state == Taken) {
            set(lacking_[from], lacking_[from] - 1);
        }
        unchecked_.push_back(from);
    }
}

bool LoopSearch::take(Node a, Node b) {
    if (lacking_[a] == 0 || lacking_[b] == 0) {
        return false;
    }
    settle(a, b, Taken);
    set(edgesWanted_, edgesWanted_ - 1);
    const Node first = farEnds_[a];
    const Node last = farEnds_[b];
    set(farEnds_[first], last);
    set(farEnds_[last], first);
    if (const std::int32_t* closing = stateOf(first, last);
        edgesWanted_ > 1 && closing != nullptr && *closing == Open) {
        settle(first, last, Dropped);
    }
    return true;
}

bool LoopSearch::drawConclusionsAt(Node node) {
    std::int32_t arc = graph_.edges().firstArcOf(node);
    for (const Node other : graph_.edges().of(node)) {
        if (open_[node] == 0 || (lacking_[node] > 0 && open_[node] != lacking_[node])) {
            break;
        }
        if (states_[arc++] != Open) {
            continue;
        }
        if (lacking_[node] == 0) {
            settle(node, other, Dropped);
        } else if (!take(node, other)) {
            return false;
        }
    }
    return open_[node] >= lacking_[node];
}

bool LoopSearch::drawConclusions() {
    while (!unchecked_.empty()) {
        const Node node = unchecked_.back();
        unchecked_.pop_back();
        if (!drawConclusionsAt(node)) {
            ++failures_[node];
            return false;
        }
    }
    return true;
}

/// Goes through a node's open edges, and then to the far end of its path. After that, `noNode`.
Node LoopSearch::nextNeighbour(Node node, std::size_t& index) const {
    const auto row = graph_.edges().of(node);
    for (; index < row.size(); ++index) {
        if (states_[graph_.edges().firstArcOf(node) + index] == Open) {
            return row[index++];
        }
    }
    return index++ == row.size() ? farEnds_[node] : noNode;
}

/// A loop stays in one piece when any one node is taken out, so what is left of the graph must too. This is
/// Hopcroft and Tarjan's search for cut vertices, with each path that is laid counting as one edge.
bool LoopSearch::hasNoBottleneck() const {
    struct Visit {
        Node node;
        /// The earliest node in `order` that an edge reaches, from this one or from those found through it.
        std::int32_t earliest;
        std::size_t index;
    };
    const auto isLive = [](std::int32_t lacking) { return lacking > 0; };
    const auto root = static_cast<Node>(std::ranges::find_if(lacking_, isLive) - lacking_.begin());
    if (root == graph_.size()) {
        return true;
    }
    std::vector<std::int32_t> order(graph_.size());
    std::int32_t found = order[root] = 1;
    std::vector<Visit> stack{{root, 1, 0}};
    while (true) {
        Visit& top = stack.back();
        const Node next = nextNeighbour(top.node, top.index);
        if (next != noNode && order[next] == 0) {
            order[next] = ++found;
            stack.push_back({next, found, 0});
        } else if (next != noNode) {
            top.earliest = std::min(top.earliest, order[next]);
        } else if (stack.size() <= 2) { // the root's first branch must hold all the rest
            return found == std::ranges::count_if(lacking_, isLive);
        } else {
            const std::int32_t earliest = top.earliest;
            stack.pop_back();
            if (earliest >= order[stack.back().node]) {
                return false;
            }
            stack.back().earliest = std::min(stack.back().earliest, earliest);
        }
    }
}

void LoopSearch::guess() {
    const auto isTighter = [this](Node a, Node b) {
        return b == noNode ||
               (open_[a] + lacking_[a]) * failures_[b] < (open_[b] + lacking_[b]) * failures_[a];
    };
    Node from = noNode;
    for (Node node = 0; node < graph_.size(); ++node) {
        from = lacking_[node] > 0 && isTighter(node, from) ? node : from;
    }
    Node to = noNode;
    std::int32_t arc = graph_.edges().firstArcOf(from);
    for (const Node other : graph_.edges().of(from)) {
        to = states_[arc++] == Open && isTighter(other, to) ? other : to;
    }
    guesses_.push_back({from, to, trail_.size()});
    take(from, to);
}

/// The last guess led nowhere, so its edge is dropped instead.
void LoopSearch::takeGuessBack() {
    const Guess last = guesses_.back();
    guesses_.pop_back();
    for (; trail_.size() > last.trailLength; trail_.pop_back()) {
        *trail_.back().first = trail_.back().second;
    }
    unchecked_.clear();
    ++failures_[last.from];
    settle(last.from, last.to, Dropped);
}

} // namespace linkleap::tours
