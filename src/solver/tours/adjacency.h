#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace linkleap::tours {

using Node = std::int32_t;
inline constexpr Node noNode = -1;

/// A graph as a sorted row of neighbours for each node, all in one array.
class Adjacency {
public:
    Node size() const { return static_cast<Node>(starts_.size()) - 1; }
    std::int64_t arcCount() const { return std::ssize(targets_); }

    std::span<const Node> of(Node node) const {
        return {targets_.data() + starts_[node], targets_.data() + starts_[node + 1]};
    }
    bool has(Node from, Node to) const { return std::ranges::binary_search(of(from), to); }
    /// The arcs are numbered row by row.
    std::int32_t firstArcOf(Node node) const { return starts_[node]; }

    void reserve(std::size_t arcs) { targets_.reserve(arcs); }
    /// Adds to the row being written, in rising order.
    void add(Node target) { targets_.push_back(target); }
    void endRow() { starts_.push_back(static_cast<std::int32_t>(targets_.size())); }

    bool isSymmetric() const;
    Adjacency reversed() const;

private:
    std::vector<std::int32_t> starts_{0};
    std::vector<Node> targets_;
};

} // namespace linkleap::tours
