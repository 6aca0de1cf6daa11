#pragma once

#include "linkup/rules/game.h"
#include "linkup/session/tally.h"
#include "linkup/solve/luck.h"

namespace linkleap {

/// Where a game came from.
struct Origin {
    enum class Kind : std::uint8_t { Free, Daily, Level };

    Kind kind = Kind::Free;
    /// A daily board's date as 2026-12-31, or what records know a level of a pack by.
    std::string id{};

    friend auto operator<=>(const Origin&, const Origin&) = default;
};

/// Everything about a game that is saved.
struct SavedGame {
    Game game;
    Tally tally;
    Origin origin{};
    /// As measured.
    std::optional<Difficulty> difficulty{};
    /// Winning moves from the start and from just after shuffles, by the number of actions done.
    std::map<std::size_t, std::vector<Pair>> proofs{};

    bool isOver() const { return game.isWon() || tally.isOutOfTime(); }
};

} // namespace linkleap
