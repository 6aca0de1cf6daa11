#pragma once

#include "linkup/deal/dealer.h"
#include "linkup/records/records.h"
#include "linkup/session/saved_game.h"

// An arcade run is a row of time attacks. All that it carries is in the saved game of its present board.
namespace linkleap {

class ArcadeWay : public Way {
public:
    /// So many pairs in one chain earn a hint, and as many again a shuffle.
    static constexpr int chainForPrize = 6;
    static constexpr int mostHintsHeld = 5;
    static constexpr int mostShufflesHeld = 3;

    ArcadeWay(Origin origin, int board) : Way(std::move(origin)), board_(board) {}
    std::unique_ptr<Way> clone() const override { return std::make_unique<ArcadeWay>(*this); }

    /// Both are 1 or more.
    int board() const { return board_; }
    std::uint64_t seed() const;

    bool hasEarlierBoards() const override { return board_ > 1; }
    std::optional<Reward> score(Tally& tally, int tilesLeft) override;
    std::optional<Record> resultOf(const SavedGame& saved, const std::string& today) const override;

private:
    int board_;
};

/// A run as it stands before one of its boards.
struct ArcadeRun {
    /// From 1.
    std::uint64_t seed = 1;
    int board = 1;
    int score = 0;
    int hints = Tally::hintsInTimeAttack;
    int shuffles = Tally::shufflesInTimeAttack;
    bool fromFile = false;
    /// The pieces that may link a board: see `arcadeGuests`. A saved game does not hold them.
    std::vector<LinkPiece> guests{};

    /// How the run goes on, if `saved` is an arcade board that has been cleared.
    static std::optional<ArcadeRun> after(const SavedGame& saved);

    /// The same seed and guests always give the same boards.
    DealRequest request() const;
    /// Takes the deal of `request`.
    SavedGame game(Deal deal) const;
};

/// Of the bishop and the knight, those that the player has won a game with. Nobody should first meet one
/// against the bar.
std::vector<LinkPiece> arcadeGuests(const Records& records);

/// Zero if no run has scored.
int bestArcadeScore(const Records& records);

} // namespace linkleap
