#pragma once

#include "linkup/ways/contest.h"

#include <array>

namespace linkleap {

/// Two players side by side, each with a board of the same deal. The first to clear theirs scores a point.
/// The session's game is the right player's, and this holds the left one's.
class DuelWay : public ContestWay {
public:
    static constexpr int left = 0;
    static constexpr int right = 1;
    static constexpr int longestHeadStart = 75;
    /// For each player, the percentage of the pairs that are gone before the start.
    using HeadStarts = std::array<int, 2>;

    DuelWay(Contest contest, HeadStarts headStarts, Game leftGame = {}, std::optional<int> winner = {},
            bool isStuck = false);
    std::unique_ptr<Way> clone() const override { return std::make_unique<DuelWay>(*this); }

    HeadStarts headStarts() const { return headStarts_; }
    const Game& leftGame() const { return leftGame_; }
    /// Of this board.
    std::optional<int> winner() const { return winner_; }
    void followLeft(const Game& game);
    /// A player whose tiles are proved past saving has lost the board. Without that proof, nobody scores.
    void noteStuck(int player, Verdict verdict);
    void noteStuck(Verdict verdict) override { noteStuck(right, verdict); }
    bool isStuck() const { return isStuck_; }

    bool isBegun() const override { return hasEarlierBoards() || leftGame_.step() > 0; }
    bool isDecided() const override { return winner_.has_value() || isStuck_; }
    std::optional<Reward> score(Tally& tally, int tilesLeft) override;
    SavedGame game(const Contest& contest, const DealRequest& request, Deal deal) const override;
    /// The boards that each has won go on counting.
    Contest rematch() const override;

private:
    void award(int player);

    HeadStarts headStarts_;
    Game leftGame_;
    std::optional<int> winner_;
    bool isStuck_;
};

} // namespace linkleap
