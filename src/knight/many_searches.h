#pragma once

#include "solver/flat_board.h"

namespace linkleap {

/// Breadth-first search from up to 64 starts at once. Starts that lie close together reach a square within
/// a few moves of one another, so they share most of the work.
class ManySearches {
public:
    using Place = FlatBoard::Place;
    /// One bit for each start.
    using Starts = std::uint64_t;
    struct Arrival {
        Place place;
        Starts starts;
    };

    ManySearches(const FlatMoves& moves, std::size_t places, std::span<const Place> starts);
    /// The squares first reached by the last move, and from which starts.
    const std::vector<Arrival>& layer() const { return layer_; }
    Starts reaching(Place place) const { return reached_[place]; }

    /// False when there is nothing more to reach.
    bool advance();

private:
    void follow(Arrival from, const FlatMoves::GroundMove& move, std::vector<Starts>& passed);

    const FlatMoves& moves_;
    std::vector<Starts> reached_;
    std::vector<Starts> fresh_;
    std::vector<Place> touched_;
    std::vector<Arrival> layer_;
    /// For each move that is a free bend, by place: the searches whose slides have passed there.
    std::vector<std::vector<Starts>> passed_;
};

} // namespace linkleap
