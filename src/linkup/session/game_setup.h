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
    /// Any flower matches any flower, and any season any season: see flowers.h.
    bool flowersMatch = false;
    Specials sprinkles{};

    DealRequest request(std::uint64_t seed) const;
    /// For another game. A board that has only the one deal keeps its words and pictures, in other places.
    DealRequest requestAgain(std::uint64_t seed) const;
    /// Every face is placed by hand, so the shape is itself the one deal.
    bool isDealt() const { return shape.tileCount() > 0 && shape.undealtCount() == 0; }

    /// For a board from a file or from Design. It keeps the pace, but never starts a time attack.
    GameSetup opening(Board board) const;

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// A game that nobody has touched. It has no proof if the deal has none.
SavedGame freshGame(Deal deal, Pace pace, const Way& way = Way());
/// The same for a deal that the dealer made. It knows its deal number, and shares its records with the other
/// deals of that shape.
SavedGame freshGame(const DealRequest& request, Deal deal, Pace pace, const Way& way = Way());

} // namespace linkleap
