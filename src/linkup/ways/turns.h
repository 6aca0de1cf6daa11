#pragma once

#include "linkup/ways/contest.h"

namespace linkleap {

/// Two to four players on one board. A pair scores a point, and a miss passes the turn.
class TurnsWay : public ContestWay {
public:
    /// With no clock, a player who never missed would clear the board alone.
    static constexpr int mostPairsWithNoClock = 3;
    /// A turn's clock waits this long, while the mouse changes hands.
    static constexpr Milliseconds handover{2000};

    struct Turn {
        int player = 0;
        /// By the game's clock.
        Milliseconds began{};
        int pairs = 0;

        friend bool operator==(const Turn&, const Turn&) = default;
    };

    /// Each board is begun by the next player. A `length` of zero is no clock.
    TurnsWay(const Contest& contest, Milliseconds length);
    TurnsWay(Contest contest, Milliseconds length, Turn turn, bool isStuck);
    std::unique_ptr<Way> clone() const override { return std::make_unique<TurnsWay>(*this); }

    const Turn& turn() const { return turn_; }
    Milliseconds length() const { return length_; }
    Milliseconds timeLeft(Milliseconds elapsed) const;
    void pass(Milliseconds elapsed);

    bool isDecided() const override { return isStuck_; }
    std::optional<WayMove> follow(Milliseconds elapsed) override;
    std::optional<Reward> score(Tally& tally, int tilesLeft) override;
    bool noteMiss(Milliseconds elapsed) override;
    SavedGame game(const Contest& contest, const DealRequest& request, Deal deal) const override;
    /// Everyone starts from nothing again.
    Contest rematch() const override;
    /// The scores stand as they are.
    void noteStuck(Verdict /*verdict*/) override { isStuck_ = true; }

private:
    Milliseconds length_;
    Turn turn_;
    bool isStuck_;
};

} // namespace linkleap
