#pragma once

#include "linkup/deal/draft.h"
#include "solver/random.h"

namespace linkleap {

/// Whether many of the shape's tiles are too far apart ever to link, as they are for three leaps of a knight.
/// A shuffle of single tiles is then almost never winnable.
bool needsGrouping(const Board& shape);

/// A draft for a piece of short reach. The pairs of one proof stay together, and trade faces as wholes, so
/// that proof always holds. What changes is which pairs share a face.
///
/// Two pairs of one face, Aa and Bb, *clash* if A can link to B while a is out of reach of b: a player who
/// takes AB has lost. The fewer the clashes, the easier the deal.
class Grouping : public Draft {
public:
    /// `dealt` is `shape` with a face on every `?`, and `proof` clears it.
    Grouping(const Board& shape, Board dealt, std::vector<Pair> proof, std::uint64_t seed);

    const Board& board() const override { return board_; }
    std::span<const Pair> proof() const override { return proof_; }

    /// With as few clashes and as few twins side by side as it can find.
    void restart(Effort& effort) override;
    void tighten(const Position& game) override;
    void loosen(Position& game, int changes, Effort& effort) override;

private:
    struct Couple {
        Position::Tile tile;
        Pair cells;
        /// Where its tiles would end up, if they fall.
        Pair floors;
        bool isFree;
    };

    Face faceOf(int couple) const { return board_.at(couples_[couple].cells.first).face(); }
    bool clash(Pair one, Pair other);
    int clashesOf(int couple);
    int crowdingOf(int couple) const;
    int costOf(int couple) { return 2 * clashesOf(couple) + crowdingOf(couple); }
    void swapFaces(int a, int b);
    void improve(int couple, Effort& effort);

    Board board_;
    std::vector<Pair> proof_;
    Random random_;
    LinkGrid bare_;
    std::vector<Couple> couples_;
    std::vector<int> free_;
    std::vector<std::vector<int>> couplesOfFace_;
};

} // namespace linkleap
