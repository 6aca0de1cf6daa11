#pragma once

#include "linkup/session/game_setup.h"

#include <vector>

namespace linkleap {

struct Player {
    /// Plain text, in UTF-8. It may be a team's.
    std::string name;
    int score = 0;

    friend bool operator==(const Player&, const Player&) = default;
};

/// People at one computer who play one another. It is what they carry from board to board.
struct Contest {
    static constexpr int mostPlayers = 4;
    /// In characters.
    static constexpr int longestName = 24;

    /// Tells it from other contests.
    std::string number;
    std::vector<Player> players;
    /// From 1.
    int board = 1;
    /// On a pack, such as a lesson: the id of this board's level, and whether another follows it.
    std::string level{};
    bool hasNextLevel = false;

    /// Those with the highest score.
    std::vector<int> leaders() const;

    friend bool operator==(const Contest&, const Contest&) = default;
};

/// A way in which a contest is played.
class ContestWay : public Way {
public:
    const Contest& contest() const { return contest_; }
    bool hasEarlierBoards() const override { return contest_.board > 1; }
    bool hasLaterBoards() const override { return contest_.hasNextLevel; }

    /// A fresh game of that contest, with the choices that this way was made with.
    virtual SavedGame game(const Contest& contest, const DealRequest& request, Deal deal) const = 0;
    /// The contest as it stands before another board that is of no pack.
    virtual Contest rematch() const = 0;
    /// No pair links on the session's board, and `shuffleIfStuck` has failed with this verdict.
    virtual void noteStuck(Verdict verdict) = 0;

protected:
    ContestWay(Origin::Kind kind, Contest contest)
        : Way({kind, contest.number}), contest_(std::move(contest)) {}

    void addPoint(int player);

private:
    Contest contest_;
};

/// In a contest nobody chooses when to shuffle. This gives nothing while a pair links, and otherwise a
/// `reshuffle`, which it tries again if that is undecided.
std::optional<Deal> shuffleIfStuck(const Board& position, std::uint64_t seed, Effort& effort);

} // namespace linkleap
