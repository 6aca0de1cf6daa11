#include "solver/tours/path_counter.h"

#include <bit>

namespace linkleap::tours {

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

} // namespace linkleap::tours
