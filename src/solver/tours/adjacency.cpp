#include "solver/tours/adjacency.h"

#include <numeric>

namespace linkleap::tours {

// Going through the nodes in order meets the arcs into each node in the order of its own sorted row.
bool Adjacency::isSymmetric() const {
    std::vector<std::int32_t> unmet = starts_;
    for (Node from = 0; from < size(); ++from) {
        for (const Node to : of(from)) {
            const std::int32_t arc = unmet[to]++;
            if (arc == starts_[to + 1] || targets_[arc] != from) {
                return false;
            }
        }
    }
    return true;
}

Adjacency Adjacency::reversed() const {
    Adjacency result;
    result.starts_.resize(starts_.size());
    result.targets_.resize(targets_.size());
    for (const Node to : targets_) {
        ++result.starts_[to + 1];
    }
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    std::vector<std::int32_t> unfilled = result.starts_;
    for (Node from = 0; from < size(); ++from) {
        for (const Node to : of(from)) {
            result.targets_[unfilled[to]++] = from;
        }
    }
    return result;
}

} // namespace linkleap::tours
