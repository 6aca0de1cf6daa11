#include "solver/tours/frontier_plan.h"

#include <bit>
#include <set>
#include <utility>

namespace linkleap::tours {
namespace {

class FrontierPlanner {
public:
    explicit FrontierPlanner(const LoopGraph& graph)
        : graph_(graph), slots_(graph.size(), beyond), neighboursBeyond_(graph.size()),
          unarrived_(graph.size()) {
        for (Node node = 0; node < graph.size(); ++node) {
            neighboursBeyond_[node] = std::ssize(graph.edges().of(node));
        }
    }

    std::optional<FrontierPlan> along(std::span<const Node> order) && {
        bringOn(order.front(), plan_.start);
        for (std::size_t done = 0; done < order.size() && fits(); ++done) {
            const Node node = order[done];
            FrontierStep& step = plan_.steps.emplace_back(FrontierStep{std::exchange(slots_[node], settled)});
            taken_ &= ~(SlotSet{1} << step.slot);
            for (const Node other : graph_.edges().of(node)) {
                if (slots_[other] != settled) {
                    bringOn(other, step.arrivals);
                    step.neighbours.push_back(slots_[other]);
                }
            }
            if (done + 1 < order.size()) { // a node is settled from its slot
                bringOn(order[done + 1], step.arrivals);
            }
            step.mayClose = unarrived_ == 0;
            addChecks(node, step);
        }
        return fits() ? std::optional(std::move(plan_)) : std::nullopt;
    }

private:
    static constexpr Slot beyond = -1;
    static constexpr Slot settled = -2;

    bool fits() const { return plan_.width <= widestFrontier; }

    Slot takeSlot(Node node) {
        const Slot slot = slots_[node] = std::min(std::countr_one(taken_), widestFrontier);
        taken_ |= SlotSet{1} << slot;
        plan_.width = std::max(plan_.width, slot + 1);
        --unarrived_;
        for (const Node other : graph_.edges().of(node)) {
            --neighboursBeyond_[other];
        }
        return slot;
    }

    void bringOn(Node node, std::vector<FrontierStep::Arrival>& arrivals) {
        if (slots_[node] != beyond) {
            return;
        }
        const Slot slot = takeSlot(node);
        const Slot mate = graph_.tieOf(node) == noNode ? slot : takeSlot(graph_.tieOf(node));
        arrivals.push_back({slot, mate});
        if (mate != slot) {
            arrivals.push_back({mate, slot});
        }
    }

    /// Settling a node takes a neighbour from those beside it. It may also fill them, which takes one from
    /// those beside them in turn.
    void addChecks(Node node, FrontierStep& step) const {
        std::set<Node> suspects;
        for (const Node beside : graph_.edges().of(node)) {
            suspects.insert(beside);
            if (slots_[beside] != settled && graph_.squareOf(beside) != noNode) {
                suspects.insert(graph_.edges().of(beside).begin(), graph_.edges().of(beside).end());
            }
        }
        for (const Node suspect : suspects) {
            const Slot slot = slots_[suspect];
            const auto sure =
                neighboursBeyond_[suspect] + (slot == beyond && graph_.tieOf(suspect) != noNode ? 1 : 0);
            if (slot == settled || sure >= 2) {
                continue;
            }
            SlotSet neighbours = 0;
            for (const Node other : graph_.edges().of(suspect)) {
                neighbours |= slots_[other] >= 0 ? SlotSet{1} << slots_[other] : 0;
            }
            step.checks.push_back(
                {slot == beyond ? std::nullopt : std::optional(slot), neighbours, static_cast<int>(sure)});
        }
    }

    const LoopGraph& graph_;
    std::vector<Slot> slots_;
    std::vector<std::int64_t> neighboursBeyond_;
    SlotSet taken_ = 0;
    Node unarrived_;
    FrontierPlan plan_;
};

} // namespace

std::optional<FrontierPlan> FrontierPlan::of(const LoopGraph& graph, std::span<const Node> order) {
    return FrontierPlanner(graph).along(order);
}

} // namespace linkleap::tours
