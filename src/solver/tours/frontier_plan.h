#pragma once

#include "solver/tours/frontier_order.h"

namespace linkleap::tours {

/// Where a node is kept while it is on the frontier.
using Slot = int;
/// The bits of a word, one for each slot.
using SlotSet = std::uint64_t;

/// Settling one node, in terms of slots. It is the same for every pattern.
struct FrontierStep {
    /// A node that joins the frontier, and the slot of its tie, or else its own.
    struct Arrival {
        Slot slot;
        Slot mate;
    };
    /// A node that may be left with too few neighbours.
    struct Check {
        /// Nothing if it is not yet on the frontier.
        std::optional<Slot> slot;
        /// Those on the frontier.
        SlotSet neighbours;
        /// The neighbours beyond the frontier, and the tie of a node that is itself beyond it: 0 or 1.
        int sureLinks;
    };

    /// It is free again before the arrivals.
    Slot slot = 0;
    std::vector<Arrival> arrivals{};
    /// The neighbours that are not yet settled.
    std::vector<Slot> neighbours{};
    std::vector<Check> checks{};
    /// Whether every node has arrived.
    bool mayClose = false;
};

struct FrontierPlan {
    /// The first node, and its tie.
    std::vector<FrontierStep::Arrival> start{};
    std::vector<FrontierStep> steps{};
    /// The slots that it uses.
    int width = 0;

    /// Nothing if it needs more than `widestFrontier` slots.
    static std::optional<FrontierPlan> of(const LoopGraph& graph, std::span<const Node> order);
};

} // namespace linkleap::tours
