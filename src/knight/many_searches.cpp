#include "knight/many_searches.h"

#include <utility>

namespace linkleap {

ManySearches::ManySearches(const FlatMoves& moves, std::size_t places, std::span<const Place> starts)
    : moves_(moves), reached_(places), fresh_(places) {
    for (const auto& move : moves.moves()) {
        passed_.emplace_back(isFreeBend(move.move) ? places : 0);
    }
    for (const Place start : starts) {
        reached_[start] = Starts{1} << layer_.size();
        layer_.push_back({start, reached_[start]});
    }
}

bool ManySearches::advance() {
    for (std::size_t move = 0; move < passed_.size(); ++move) {
        for (const Arrival from : layer_) {
            follow(from, moves_.moves()[move], passed_[move]);
        }
    }
    layer_.clear();
    for (const Place place : touched_) {
        reached_[place] |= fresh_[place];
        layer_.push_back({place, std::exchange(fresh_[place], 0)});
    }
    touched_.clear();
    return !layer_.empty();
}

// A search stops following a free slide or hop at a square that it reached before, since the same move
// from that square covers the rest of the line. It stops a free bend at a square that this move has passed.
void ManySearches::follow(Arrival from, const FlatMoves::GroundMove& move, std::vector<Starts>& passed) {
    Starts going = from.starts;
    const auto goesOn = [&](Place place) { return (going &= ~reached_[place]) != 0; };
    const auto land = [&, slides = isFreeSlide(move.move)](Place place) {
        if (const Starts arriving = going & ~reached_[place]; arriving != 0) {
            if (fresh_[place] == 0) {
                touched_.push_back(place);
            }
            fresh_[place] |= arriving;
        }
        return !slides || goesOn(place);
    };
    if (isFreeHop(move.move)) {
        moves_.followHop(from.place, move, land, goesOn);
    } else if (isFreeBend(move.move)) {
        moves_.follow(from.place, move, [&](Place place) {
            going &= ~std::exchange(passed[place], passed[place] | going);
            return going != 0 && land(place);
        });
    } else {
        moves_.follow(from.place, move, land);
    }
}

} // namespace linkleap
