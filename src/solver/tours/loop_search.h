#pragma once

#include "solver/tours/loop_graph.h"

#include <utility>

namespace linkleap::tours {

/// A complete search for a loop through every node. It takes or drops one edge at a time, and draws what
/// follows: a node with just enough edges left takes them all, one with its two drops the rest, and an edge
/// that would close a loop too soon is dropped.
class LoopSearch {
public:
    explicit LoopSearch(const LoopGraph& graph);

    /// Goes on from where it stopped.
    TourVerdict run(Effort& effort);
    /// Once there is a tour.
    std::vector<Links> links() const;

private:
    enum ArcState : std::uint8_t { Open, Taken, Dropped };

    /// An edge that was taken on a guess, and how long the trail was before.
    struct Guess {
        Node from;
        Node to;
        std::size_t trailLength;
    };

    void set(std::int32_t& place, std::int32_t value);
    std::int32_t* stateOf(Node from, Node to);
    void settle(Node a, Node b, ArcState state);
    bool take(Node a, Node b);
    bool drawConclusionsAt(Node node);
    bool drawConclusions();
    Node nextNeighbour(Node node, std::size_t& index) const;
    bool hasNoBottleneck() const;
    void guess();
    void takeGuessBack();

    const LoopGraph& graph_;
    /// An `ArcState` for each direction of each edge.
    std::vector<std::int32_t> states_;
    /// For each node: the links that it lacks, its open edges, and the far end of the path that it ends.
    std::vector<std::int32_t> lacking_;
    std::vector<std::int32_t> open_;
    std::vector<Node> farEnds_;
    std::int32_t edgesWanted_ = 0;
    /// How often each node was where a guess failed. Guessing there first fails sooner.
    std::vector<std::int64_t> failures_;

    std::vector<Node> unchecked_;
    std::vector<Guess> guesses_;
    /// The places that were set, with what they held.
    std::vector<std::pair<std::int32_t*, std::int32_t>> trail_;
};

} // namespace linkleap::tours
