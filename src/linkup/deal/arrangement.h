#pragma once

#include "linkup/deal/draft.h"
#include "linkup/solve/rooms.h"
#include "solver/random.h"

namespace linkleap {

/// The number of pairs of twins that stand side by side, and the number that chance would give.
int touchingTwins(const Board& board);
double touchingTwinsByChance(const Board& board);

/// A draft in which single tiles trade faces, so that each change needs a new proof.
///
/// With many tiles to a face, nearly every game is won however they lie. Such a deal is made hard by *traps*:
///
///     A B     Four tiles deep in the board. They block one another, so one of them must go with a twin from
///     B A     elsewhere. Those other twins are the *bait*. A player who pairs them all off among themselves
///             has lost, and the sooner the bait is within reach, the more often that happens.
class Arrangement : public Draft {
public:
    using Tile = Position::Tile;

    /// `dealt` is `shape` with a face on every `?`. For `spreads`, see DealRequest.
    Arrangement(const Board& shape, Board dealt, std::uint64_t seed, bool spreads);

    const Board& board() const override { return board_; }

    /// Tiles stay in their rooms, so each room keeps an even number of each face.
    void restart(Effort& effort) override;
    /// Lays a trap now and then if the board suits them, and then either brings some bait forward or breaks
    /// up one of the game's first pairs.
    void tighten(const Position& game) override;
    /// Gives moves to the position where `game` stuck. Its earlier moves stay legal. If it stuck in a trap,
    /// the traps are made easier to avoid.
    void loosen(Position& game, int moves, Effort& effort) override;

private:
    Face faceOf(Tile tile) const { return board_.at(cells_[tile]).face(); }
    int roomOf(Tile tile) const { return rooms_.ofCell[board_.bounds().indexOf(cells_[tile])]; }
    void shuffle();
    void partTwins();
    int twinsTouching(Tile tile) const;
    bool wouldLockKey(Tile a, Tile b) const;
    void swapFaces(Tile a, Tile b);
    bool trade(Tile a, Tile b, int newTouchesAllowed);
    void tradeAway(Tile tile, int newTouchesAllowed);
    bool bringBaitForward(std::span<const Position::Play> plays);
    std::vector<Position::Play> playsOnSideOf(Tile bait, std::span<const Position::Play> plays) const;
    void breakEarlyPair(std::span<const Position::Play> plays);
    bool giveMove(Position& game, std::vector<Tile>& left, Effort& effort);
    void layTrap();
    std::vector<Tile> deepestFirst() const;
    bool layTrapAt(Tile topLeft);
    bool isBait(Tile tile) const;
    void moveBait(Tile bait, std::span<const Position::Play> among);

    Board board_;
    Random random_;
    std::vector<Point> cells_;
    Rooms rooms_;
    std::vector<Look> keys_;
    std::vector<bool> mayTrade_; // by tile: it was a `?`, and is in no trap
    std::vector<std::vector<Tile>> freeInRoom_;
    std::vector<Tile> trapped_;
    bool spreads_;
    bool suitsTraps_;
    int tighteningsToNextTrap_ = 0;
};

} // namespace linkleap
