#pragma once

#include "solver/tours/loop_cover.h"

namespace linkleap::tours {

/// Joins the loops of a full cover into one. It is quick on boards of any size, but proves nothing when it
/// fails.
class LoopJoiner {
public:
    LoopJoiner(const LoopGraph& graph, LoopCover& cover);

    /// Goes on from where it stopped. True once there is one loop.
    bool join(Effort& effort);

private:
    std::int32_t markLoopOf(Node first, std::vector<std::int32_t>& marks, std::int32_t mark) const;
    void labelLoops();
    std::int32_t loopOf(Node node);
    bool splice(Node a, Node c);
    void spliceAll();
    void shakeAll(Effort& effort);
    void shake(Node a, Node c, Effort& effort);
    std::int32_t countLoopsThrough(const std::vector<Node>& nodes, Effort& effort);

    const LoopGraph& graph_;
    LoopCover& cover_;
    Random random_{2};
    std::vector<std::int32_t> labels_;
    /// For each label, one that its loop has been spliced into, or itself.
    std::vector<std::int32_t> merged_;
    std::int32_t loops_ = std::numeric_limits<std::int32_t>::max();
    /// Edges between two loops that could not be spliced there.
    std::vector<Links> borders_;
    /// Whether each shake is checked, which takes a walk round the loops that it touches.
    bool isCareful_ = false;

    std::vector<std::int32_t> walked_;
    std::int32_t walk_ = 0;
};

} // namespace linkleap::tours
