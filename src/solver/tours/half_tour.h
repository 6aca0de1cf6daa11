#pragma once

#include "solver/tours/graph_tour.h"

namespace linkleap::tours {

/// The two ways in which a half turn can leave a closed tour's lines as they were. Either way, half of the
/// tour visits one of each two opposite squares, and fixes the rest.
enum class HalfTurn : std::uint8_t {
    /// The second half is the first, turned. Euler made such tours.
    Repeats,
    /// The second half is the first, turned and made backward. The tour passes the board's centre twice.
    Reverses,
};

/// A closed tour's graph, in which every square has its opposite.
class TurnedGraph {
public:
    explicit TurnedGraph(const TourGraph& whole) : graph(whole) {}

    const TourGraph& graph;

    /// A half turn reverses the order in which the squares are numbered.
    Node opposite(Node node) const { return graph.size() - 1 - node; }
    /// The nodes below this are one of each pair. If there is a centre square, it is this one.
    Node pairs() const { return graph.size() / 2; }
    Node pairOf(Node node) const { return std::min(node, opposite(node)); }
    bool hasCentre() const { return graph.size() % 2 == 1; }

    /// Whether the first half can make that move, and the second half the one that answers it.
    bool allows(HalfTurn turn, Node from, Node to) const {
        return graph.next.has(from, to) &&
               (turn == HalfTurn::Repeats ? graph.next.has(opposite(from), opposite(to))
                                          : graph.next.has(opposite(to), opposite(from)));
    }
    /// For a half that is to be reversed.
    bool mayStart(Node node) const {
        return allows(HalfTurn::Reverses, hasCentre() ? pairs() : opposite(node), node);
    }
    bool mayEnd(Node node) const { return graph.next.has(node, opposite(node)); }

    std::vector<Node> wholeTourOf(HalfTurn turn, std::vector<Node> half) const;
};

/// Makes each two opposite squares one, and looks for a tour of those. It is quick on boards of any size, but
/// uses only moves that can be made both ways on both sides, and may miss. The nodes are the first half.
GraphTour findFoldedHalf(const TurnedGraph& board, HalfTurn turn, std::uint64_t variation, Effort& effort);

/// Tries every first half, so it is exact, and only for small boards.
GraphTour searchEveryHalf(const TurnedGraph& board, HalfTurn turn, Effort& effort);

} // namespace linkleap::tours
