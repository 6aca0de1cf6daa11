#include "solver/tours/loop_joiner.h"

namespace linkleap::tours {

LoopJoiner::LoopJoiner(const LoopGraph& graph, LoopCover& cover) : graph_(graph), cover_(cover) {}

bool LoopJoiner::join(Effort& effort) {
    while (effort.spend(graph_.size() + graph_.edges().arcCount() / 2)) {
        const std::int32_t before = loops_;
        labelLoops();
        spliceAll();
        if (loops_ == 1) {
            return true;
        }
        // A shake may split a loop. Checking for that is slow, so it begins only once a round fails to reduce
        // the number of loops.
        isCareful_ = isCareful_ || loops_ >= before;
        shakeAll(effort);
    }
    return false;
}

/// Marks the nodes of a loop, unless they are marked already. Returns how many it marked.
std::int32_t LoopJoiner::markLoopOf(Node first, std::vector<std::int32_t>& marks, std::int32_t mark) const {
    std::int32_t length = 0;
    for (Node at = first, from = noNode; marks[at] != mark; ++length) {
        marks[at] = mark;
        from = std::exchange(at, onwardFrom(cover_.links()[at], from));
    }
    return length;
}

void LoopJoiner::labelLoops() {
    labels_.assign(graph_.size(), -1);
    merged_.clear();
    loops_ = 0;
    for (Node node = 0; node < graph_.size(); ++node) {
        if (labels_[node] < 0) {
            markLoopOf(node, labels_, loops_);
            merged_.push_back(loops_++);
        }
    }
}

std::int32_t LoopJoiner::loopOf(Node node) {
    std::int32_t label = labels_[node];
    while (merged_[label] != label) {
        label = merged_[label] = merged_[merged_[label]];
    }
    return label;
}

/// Two loops become one where a link a-b of the first runs beside a link c-d of the second.
bool LoopJoiner::splice(Node a, Node c) {
    for (const Node b : cover_.links()[a]) {
        for (const Node d : cover_.links()[c]) {
            if (b != graph_.tieOf(a) && d != graph_.tieOf(c) && graph_.edges().has(b, d)) {
                cover_.exchange(a, b, c, d);
                const std::int32_t one = loopOf(a);
                const std::int32_t other = loopOf(c);
                merged_[std::max(one, other)] = std::min(one, other);
                --loops_;
                return true;
            }
        }
    }
    return false;
}

void LoopJoiner::spliceAll() {
    borders_.clear();
    for (Node a = 0; a < graph_.size() && loops_ > 1; ++a) {
        for (const Node c : graph_.edges().of(a)) {
            if (c < a && loopOf(a) != loopOf(c) && !splice(a, c)) {
                borders_.push_back({a, c});
            }
        }
    }
    std::erase_if(borders_, [this](const Links& edge) { return loopOf(edge[0]) == loopOf(edge[1]); });
}

/// Shakes each loop once: forces a link across its border at a random place, in the hope that a splice
/// becomes possible.
void LoopJoiner::shakeAll(Effort& effort) {
    random_.shuffle(borders_);
    std::vector<bool> isShaken(merged_.size());
    for (auto [a, c] : borders_) {
        if (isShaken[loopOf(a)] && isShaken[loopOf(c)]) {
            continue;
        }
        isShaken[loopOf(a)] = true;
        isShaken[loopOf(c)] = true;
        // The links that keep two loops apart may lie near the border and not on it, so take a short random
        // walk first.
        while (isCareful_ && random_.below(2) == 0) {
            a = std::exchange(c, random_.pick(graph_.edges().of(c)));
        }
        shake(a, c, effort);
        if (effort.isSpent()) {
            return;
        }
    }
}

void LoopJoiner::shake(Node a, Node c, Effort& effort) {
    if (!cover_.force(a, c, effort) || !isCareful_) {
        return;
    }
    const std::vector<Node> changed = cover_.changed();
    const std::int32_t after = countLoopsThrough(changed, effort);
    cover_.toggleChange();
    // Now and then a step back is kept, to get out of a cover that no one change improves.
    if (after <= countLoopsThrough(changed, effort) || random_.below(64) == 0) {
        cover_.toggleChange();
    }
}

std::int32_t LoopJoiner::countLoopsThrough(const std::vector<Node>& nodes, Effort& effort) {
    walked_.resize(graph_.size());
    ++walk_;
    std::int32_t loops = 0;
    for (const Node node : nodes) {
        const std::int32_t length = markLoopOf(node, walked_, walk_);
        loops += length > 0 ? 1 : 0;
        effort.spend(length);
    }
    return loops;
}

} // namespace linkleap::tours
