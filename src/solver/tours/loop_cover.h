#pragma once

#include "solver/random.h"
#include "solver/tours/loop_graph.h"

#include <utility>

namespace linkleap::tours {

/// Links between the nodes of a graph, at most two at each. Once every node has two, they are loops that
/// cover the graph.
class LoopCover {
public:
    enum class Filling : std::uint8_t { Unfinished, Full, Impossible };

    explicit LoopCover(const LoopGraph& graph);

    const std::vector<Links>& links() const { return links_; }
    bool areLinked(Node a, Node b) const { return links_[a][0] == b || links_[a][1] == b; }

    /// Goes on giving each node its two links.
    Filling fill(Effort& effort);
    /// Once filling has proved impossible: nodes that want more links than their neighbours can give.
    std::vector<Node> crowded() const;

    /// Swaps the links a-b and c-d for a-c and b-d.
    void exchange(Node a, Node b, Node c, Node d);
    /// Links `a` to `c` in a full cover, and moves links nearby until it is full again. If that fails, it
    /// changes nothing.
    bool force(Node a, Node c, Effort& effort);
    /// The nodes whose links the last `force` changed, some more than once.
    std::vector<Node> changed() const;
    /// Takes the last `force` back, or makes it again.
    void toggleChange();

private:
    /// A step of the search in `mend`. If `via` linked to the node of step `earlier`, it would drop `node`,
    /// which would then lack a link.
    struct Lack {
        Node node;
        Node via;
        std::int32_t earlier;
    };

    bool lacksLink(Node node) const { return areLinked(node, noNode); }
    void relink(Node node, Node from, Node to);
    Node dropAnyLink(Node node);
    Node mend(Node root, std::int64_t limit, Effort& effort);
    void passLackOn(std::int32_t lack, Node via);
    Node shiftLinks(std::int32_t lack, Node last);

    const LoopGraph& graph_;
    std::vector<Links> links_;
    Random random_{1};
    /// Every node before it has both links.
    Node unfilled_ = 0;

    std::vector<Lack> lacks_;
    std::vector<std::int32_t> chain_;
    /// For each node, the last search that met it as lacking a link, and as giving one.
    std::vector<std::array<std::uint32_t, 2>> met_;
    std::uint32_t search_ = 0;
    bool isProvedCrowded_ = false;

    /// The link being forced, and what the nodes had before.
    Links forced_{noNode, noNode};
    std::vector<std::pair<Node, Links>> journal_;
};

} // namespace linkleap::tours
