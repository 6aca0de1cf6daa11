#pragma once

#include "linkup/solve/position.h"
#include "linkup/solve/stuck_tiles.h"
#include "solver/random.h"

namespace linkleap {

/// The number of pairs of twins that stand side by side, and the number that chance would give.
int touchingTwins(const Board& board);
double touchingTwinsByChance(const Board& board);

/// A deal in the making: a dealt board whose `?` tiles may still trade faces. Tiles are numbered as in
/// Position.
class Arrangement {
public:
    using Tile = Position::Tile;

    /// `dealt` is `shape` with a face on every `?`.
    Arrangement(const Board& shape, Board dealt, std::uint64_t seed);

    const Board& board() const { return board_; }

    /// A fresh random order. Tiles stay in their rooms, so each room keeps an even number of each face.
    void shuffle();
    /// Parts touching twins until there are no more than chance would give, as far as trades can.
    void partTwins();
    /// Makes the deal harder, by breaking up a pair that `game` took early on. Where faces have so many
    /// twins that this would not tell, it lays traps instead, and makes them harder to avoid.
    void tighten(const Position& game);
    /// Makes the deal easier, by giving moves to the position where `game` stuck. Its earlier moves stay
    /// legal. If it stuck in a trap, the traps are made easier to avoid.
    void loosen(Position& game, int moves, Effort& effort);

private:
    Face faceOf(Tile tile) const { return board_.at(cells_[tile]).face(); }
    int roomOf(Tile tile) const { return rooms_.ofCell[board_.bounds().indexOf(cells_[tile])]; }
    int twinsTouching(Tile tile) const;
    void swapFaces(Tile a, Tile b);
    bool trade(Tile a, Tile b, int newTouchesAllowed);
    void tradeAway(Tile tile, int newTouchesAllowed);
    bool giveMove(Position& game, std::vector<Tile>& left, Effort& effort);
    std::vector<Tile> deepestFirst() const;
    bool layTrapAt(Tile topLeft);
    bool isBait(Tile tile) const;
    void moveBait(Tile bait, std::span<const Position::Play> among);

    Board board_;
    Random random_;
    std::vector<Point> cells_;
    Rooms rooms_;
    std::vector<bool> isFree_;
    std::vector<std::vector<Tile>> freeInRoom_;
    /// A trap is four tiles, AB over BA, deep in the board. They cannot be cleared once their other twins,
    /// the bait, have all gone with each other. So the earlier the bait is reached, the less luck the deal
    /// has.
    std::vector<Tile> trapped_;
    bool suitsTraps_;
    int tighteningsToNextTrap_ = 0;
};

} // namespace linkleap
