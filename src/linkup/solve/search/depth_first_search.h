#pragma once

#include "linkup/solve/position/lost_positions.h"
#include "linkup/solve/position/position.h"
#include "linkup/solve/winnability.h"
#include "solver/random.h"

#include <optional>

namespace linkleap {

/// Tries the orders of play depth-first, and remembers the positions proved lost. It is sound under every
/// rule. A `?` pairs with any tile.
class DepthFirstSearch {
public:
    DepthFirstSearch(const Board& board, std::uint64_t seed, Effort& effort);
    DepthFirstSearch(const DepthFirstSearch&) = delete;

    /// Starts again in a new order, and gives up after some dead ends: usually few, now and then many, and
    /// never more than `mostTerm` times the fewest. What it has proved lost stays known.
    std::optional<Solution> attempt(std::int64_t mostTerm = Effort::unlimited);
    /// The work done since the last call.
    std::int64_t takeWork() { return std::exchange(work_, 0); }
    std::uint64_t drawSeed() { return random_.next(); }

private:
    using Tile = Position::Tile;

    /// How far the listing of one position's moves has got. They are listed on demand, because the search
    /// seldom comes back for a second.
    struct Cursor {
        int firstRank = 0;
        int ranksTried = 0;
        int partnersTried = 0;
        bool takesAnyPair = false;
    };

    std::optional<Verdict> search(std::int64_t failuresAllowed);
    void reorder();
    Cursor freshCursor();
    Tile nextPartner(Cursor& cursor, int rank);
    Tile nextNeighbour(Cursor& cursor, int rank);
    bool playNext(Cursor& cursor);
    bool accepts(const Cursor& cursor, Tile tile, Tile partner) const;
    void count(Tile a, Tile b, int change);
    void countLoners(int group);
    void takeBack();
    void noteFailure();
    bool charge(std::int64_t work);
    int groupEnd(int group) const { return twins_.firstRank(group + 1); }

    const Board& board_;
    Position position_;
    Effort& effort_;
    std::uint64_t attempts_ = 0;
    std::int64_t work_ = 0;
    Random random_;
    std::vector<Point> starts_;
    const TwinGroups& twins_ = position_.twins();
    int blankGroup_;
    std::vector<int> leftInGroup_;
    /// The tiles that can find no partner within their face. Each needs a `?` of its own.
    std::vector<int> lonersInGroup_;
    int loners_ = 0;
    /// The tiles group by group, shuffled within each. A pair is found from its tile of lower rank.
    std::vector<Tile> ranked_;
    std::vector<int> rankOf_;
    LostPositions lost_;
    int fewestLeft_;
    std::vector<std::uint64_t> goneInBestTry_;
};

} // namespace linkleap
