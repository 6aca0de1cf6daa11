#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/session/saved_game.h"

namespace linkleap {

/// What New Game asks for, and Deal Again repeats with another seed. The default suits a newcomer.
struct GameSetup {
    Board shape{14, 8, Cell::undealt()};
    std::optional<int> faces{};
    std::optional<Difficulty> difficulty{};
    Pace pace = Pace::Classic;

    DealRequest request(std::uint64_t seed) const { return {shape, seed, faces, difficulty}; }
    /// Every face is placed by hand, so the shape is itself the one deal.
    bool isDealt() const { return shape.tileCount() > 0 && shape.undealtCount() == 0; }

    /// For another deal. A board that has only the one gives up its faces.
    GameSetup again() const;
    /// For a board from a file or from Design. It keeps the pace, but never starts a time attack.
    GameSetup opening(Board board) const;

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// A game that nobody has touched. It has no proof if the deal has none.
SavedGame freshGame(Deal deal, Pace pace, Origin origin = {});

} // namespace linkleap
