#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/session/tally.h"

namespace linkleap {

/// What New Game asks for, and Deal Again repeats with another seed.
struct GameSetup {
    Board shape{14, 8, Cell::undealt()};
    std::optional<int> faces{};
    std::optional<Difficulty> difficulty{};
    Pace pace = Pace::Classic;

    DealRequest request(std::uint64_t seed) const { return {shape, seed, faces, difficulty}; }

    /// The one stored last, or a board for a newcomer.
    static GameSetup stored();
    void store() const;

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// Short enough to read out or type.
int randomSeed();

QString titleOf(Pace pace);
/// As 4:05, or 1:04:05.
QString clockText(Milliseconds time);

} // namespace linkleap
