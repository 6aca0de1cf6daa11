#include "solver/tours/loop_cover.h"

namespace linkleap::tours {

LoopCover::LoopCover(const LoopGraph& graph) : graph_(graph), links_(graph.ties()), met_(graph.size()) {}

void LoopCover::relink(Node node, Node from, Node to) {
    if (forced_[0] != noNode) {
        journal_.emplace_back(node, links_[node]);
    }
    links_[node][links_[node][0] == from ? 0 : 1] = to;
}

LoopCover::Filling LoopCover::fill(Effort& effort) {
    while (unfilled_ < graph_.size() && !isProvedCrowded_ && effort.spend(1)) {
        if (!lacksLink(unfilled_)) {
            ++unfilled_;
        } else if (const Node lacking = mend(unfilled_, Effort::unlimited, effort); lacking != noNode) {
            unfilled_ = std::min(unfilled_, lacking);
        }
    }
    if (isProvedCrowded_) {
        return Filling::Impossible;
    }
    return unfilled_ == graph_.size() ? Filling::Full : Filling::Unfinished;
}

std::vector<Node> LoopCover::crowded() const {
    std::vector<Node> nodes(lacks_.size());
    std::ranges::transform(lacks_, nodes.begin(), &Lack::node);
    return nodes;
}

/// Finds `root` a link, by the breadth-first search for an augmenting path that matching uses. A neighbour
/// with no place free can drop one of its links, and then the node that it dropped lacks one instead; and so
/// on, until a neighbour has a place. Returns the node that is left lacking, if any.
Node LoopCover::mend(Node root, std::int64_t limit, Effort& effort) {
    met_[root][0] = ++search_;
    lacks_.assign(1, {root, noNode, -1});
    const bool rootLacksTwo = links_[root][0] == links_[root][1];
    bool cameBack = false;
    std::int64_t work = 0;
    for (std::int32_t lack = 0; lack < std::ssize(lacks_) && work < limit; ++lack) {
        const Node node = lacks_[lack].node;
        const auto row = graph_.edges().of(node);
        // While filling, the lowest neighbour is tried first, so that no free place is left among the nodes
        // already passed. A forced change starts at a random one.
        std::size_t index = forced_[0] == noNode || row.empty() ? 0 : random_.below(row.size());
        for (std::size_t left = row.size(); left > 0 && ++work < limit; --left) {
            const Node via = row[index];
            index = index + 1 == row.size() ? 0 : index + 1;
            if (areLinked(node, via) || met_[via][1] == search_) {
                continue;
            }
            if (via == root && !rootLacksTwo) {
                cameBack = true; // the path would need the one free place of `root` twice
            } else if (lacksLink(via)) {
                effort.spend(work);
                return shiftLinks(lack, via);
            } else {
                passLackOn(lack, via);
            }
        }
    }
    effort.spend(work);
    if (forced_[0] != noNode) {
        return root;
    }
    isProvedCrowded_ = !cameBack;
    return cameBack ? shiftLinks(random_.below(static_cast<std::int32_t>(lacks_.size())), noNode) : root;
}

void LoopCover::passLackOn(std::int32_t lack, Node via) {
    met_[via][1] = search_;
    for (const Node dropped : links_[via]) {
        const bool isFixed =
            dropped == graph_.tieOf(via) || forced_ == Links{via, dropped} || forced_ == Links{dropped, via};
        if (!isFixed && met_[dropped][0] != search_) {
            met_[dropped][0] = search_;
            lacks_.push_back({dropped, via, lack});
        }
    }
}

/// Makes the changes that lead to a lack, and links its node to `last`. A path round an odd loop can use one
/// edge twice; it is followed only that far. Returns the node that is left lacking, if any.
Node LoopCover::shiftLinks(std::int32_t lack, Node last) {
    chain_.clear();
    for (; lack > 0; lack = lacks_[lack].earlier) {
        chain_.push_back(lack);
    }
    Node lacking = lacks_[0].node;
    for (; !chain_.empty(); chain_.pop_back()) {
        const Lack& step = lacks_[chain_.back()];
        if (areLinked(lacking, step.via) || !areLinked(step.via, step.node)) {
            return lacking;
        }
        relink(lacking, noNode, step.via);
        relink(step.via, step.node, lacking);
        relink(step.node, step.via, noNode);
        lacking = step.node;
    }
    if (last == noNode || areLinked(lacking, last) || !lacksLink(last)) {
        return lacking;
    }
    relink(lacking, noNode, last);
    relink(last, noNode, lacking);
    return noNode;
}

void LoopCover::exchange(Node a, Node b, Node c, Node d) {
    relink(a, b, c);
    relink(b, a, d);
    relink(c, d, a);
    relink(d, c, b);
}

/// Returns the node at the link's other end.
Node LoopCover::dropAnyLink(Node node) {
    const Node tie = graph_.tieOf(node);
    const Node other = tie == noNode ? random_.pick(links_[node]) : onwardFrom(links_[node], tie);
    relink(node, other, noNode);
    relink(other, node, noNode);
    return other;
}

bool LoopCover::force(Node a, Node c, Effort& effort) {
    if (areLinked(a, c)) {
        return false;
    }
    journal_.clear();
    forced_ = {a, c};
    const Node lacking = dropAnyLink(a);
    dropAnyLink(c);
    relink(a, noNode, c);
    relink(c, noNode, a);
    // Usually the repair may search only close by, which is cheap and disturbs few loops. One time in eight
    // it may go up to 2,048 times as far.
    const std::int64_t limit = std::int64_t{400} << (random_.below(8) == 0 ? random_.below(12) : 0);
    const bool isFull = mend(lacking, limit, effort) == noNode;
    forced_ = {noNode, noNode};
    if (!isFull) {
        toggleChange();
    }
    return isFull;
}

std::vector<Node> LoopCover::changed() const {
    std::vector<Node> nodes(journal_.size());
    std::ranges::transform(journal_, nodes.begin(), &std::pair<Node, Links>::first);
    return nodes;
}

void LoopCover::toggleChange() {
    std::ranges::reverse(journal_);
    for (auto& [node, links] : journal_) {
        std::swap(links_[node], links);
    }
}

} // namespace linkleap::tours
