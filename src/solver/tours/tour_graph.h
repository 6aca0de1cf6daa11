#pragma once

#include "solver/tours/adjacency.h"
#include "solver/tours/tour.h"

#include <optional>

namespace linkleap::tours {

/// The squares that are left to visit, and the moves among them. What is wanted is a loop through them all,
/// or else a path through them all from one that `mayStart` to one that `mayEnd`.
struct TourGraph {
    /// A node's square. They are numbered across the board's short side, so that neighbours are near.
    std::vector<Point> squares;
    Adjacency next;
    /// Nothing if every move can be taken back.
    std::optional<Adjacency> reversed;
    /// For a closed tour with no move made, whose start does not matter and is among the squares.
    bool isLoop = false;
    std::vector<bool> mayStart;
    std::vector<bool> mayEnd;
    /// False if long slides were left out to save memory. Then finding no tour proves nothing.
    bool isWhole = true;

    /// Nothing if the effort runs out or the moves are too many to store.
    static std::optional<TourGraph> of(const TourQuestion& question, Effort& effort);

    Node size() const { return static_cast<Node>(squares.size()); }
    const Adjacency& previous() const { return reversed ? *reversed : next; }
    TourObstacle blame(TourObstacle::Kind kind, std::span<const Node> nodes) const;
};

} // namespace linkleap::tours
