#include "solver/tours/frontier_order.h"

#include <cmath>
#include <numeric>

namespace linkleap::tours {
namespace {

/// Settles the nodes in about the order of a sweep across the board. Of the next few, it takes the one that
/// leaves the lightest frontier.
class GreedyOrder {
public:
    GreedyOrder(const LoopGraph& graph, Effort& effort)
        : graph_(graph), effort_(effort), settledNeighbours_(graph.size()), isSettled_(graph.size()) {}

    /// Nothing once it has cost `limit`.
    std::optional<FrontierOrder> along(std::span<const Node> sweep, std::size_t choices, double limit) && {
        std::vector<Node> waiting;
        for (Node node = graph_.size() - 1; node >= 0 && graph_.squareOf(node) == noNode; --node) {
            waiting.push_back(node);
        }
        const std::size_t window = waiting.size() + choices;
        FrontierOrder order;
        for (auto next = sweep.begin(); std::ssize(order.nodes) < graph_.size();) {
            for (; waiting.size() < window && next != sweep.end(); ++next) {
                waiting.push_back(*next);
            }
            const auto best =
                std::ranges::min_element(waiting, {}, [this](Node node) { return gainAt(node); });
            settle(*best);
            order.nodes.push_back(*best);
            waiting.erase(best);
            order.cost += std::exp2(weight_ / weightToABit);
            if (order.cost >= limit || width_ > widestFrontier || effort_.isSpent()) {
                return std::nullopt;
            }
        }
        return order;
    }

private:
    static constexpr double weightToABit = 8;

    /// How much a node multiplies the patterns. It can have two links only after two neighbours, and none
    /// only while two are to come.
    int weightOf(Node node, int settled) const {
        const auto unsettled = std::ssize(graph_.edges().of(node)) - settled;
        if (settled == 0) {
            return 0;
        }
        return unsettled == 0 ? 1 : 6 + (settled > 1 ? 4 : 0) + (unsettled > 1 ? 4 : 0);
    }

    int gainAt(Node node) {
        const auto neighbours = graph_.edges().of(node);
        if (std::ssize(neighbours) - settledNeighbours_[node] > widestFrontier) {
            return std::numeric_limits<int>::max();
        }
        effort_.spend(std::ssize(neighbours));
        int gain = -weightOf(node, settledNeighbours_[node]);
        for (const Node other : neighbours) {
            if (const int settled = settledNeighbours_[other]; !isSettled_[other] && other != node) {
                gain += weightOf(other, settled + 1) - weightOf(other, settled);
            }
        }
        return gain;
    }

    void settle(Node node) {
        weight_ += gainAt(node);
        isSettled_[node] = true;
        width_ -= settledNeighbours_[node] > 0 ? 1 : 0;
        for (const Node other : graph_.edges().of(node)) {
            width_ += !isSettled_[other] && settledNeighbours_[other]++ == 0 ? 1 : 0;
        }
    }

    const LoopGraph& graph_;
    Effort& effort_;
    std::vector<int> settledNeighbours_;
    std::vector<bool> isSettled_;
    double weight_ = 0;
    int width_ = 0;
};

} // namespace

std::optional<FrontierOrder> findFrontierOrder(const LoopGraph& graph, std::span<const Point> squares,
                                               Effort& effort) {
    std::vector<Node> sweep;
    for (Node node = 0; node < graph.size() && graph.squareOf(node) != noNode; ++node) {
        sweep.push_back(node);
    }
    std::optional<FrontierOrder> best;
    for (const Point way : edgeSteps) {
        std::ranges::sort(sweep, {}, [&](Node node) {
            const Point square = squares[graph.squareOf(node)];
            return std::tuple(dot(square, way), square, node);
        });
        for (const std::size_t choices : {1, 2, 3, 5, 8, 13, 34}) {
            const double limit = best ? best->cost : std::numeric_limits<double>::max();
            if (auto order = GreedyOrder(graph, effort).along(sweep, choices, limit)) {
                best = std::move(order);
            }
        }
    }
    return effort.isSpent() ? std::nullopt : best;
}

} // namespace linkleap::tours
