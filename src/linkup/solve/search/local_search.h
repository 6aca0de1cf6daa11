#pragma once

#include "linkup/solve/position/position.h"
#include "solver/effort.h"
#include "solver/random.h"

#include <optional>

namespace linkleap {

/// Looks for a win by varying one game: it changes a move, keeps as many of the later pairs as still link,
/// and plays on. It finds wins that a depth-first search does not, but proves no loss. It pairs a `?` only
/// with another.
///
/// If no win comes soon, it turns to the tiles that its games leave. It values a game more for taking them,
/// and watches for a moment at which two of them link, as twins in sliding rows do in passing.
class LocalSearch {
public:
    /// Most boards are won in a thousand variations, and watching neglected tiles would only slow those. For
    /// a hard win it starts almost at once, and also offers them the twins that the game takes.
    enum class Expecting : std::uint8_t { EasyWin, HardWin };

    LocalSearch(const Board& board, Effort& effort, std::uint64_t seed = 0,
                Expecting expecting = Expecting::EasyWin);
    LocalSearch(const LocalSearch&) = delete;

    /// Goes on from where it left off, for about this much work. Returns the moves of a win, if it meets one.
    std::optional<std::vector<Pair>> run(std::int64_t work);

private:
    using Tile = Position::Tile;
    struct TilePair {
        Tile a;
        Tile b;
    };

    void vary();
    void goTo(std::size_t moves);
    void keepIfGood();
    std::vector<bool> tilesLeftByGame() const;
    void noteNeglect();
    void watchNeglectedPairs();
    std::optional<TilePair> watchedMove();
    bool isLegal(TilePair move);
    std::optional<TilePair> pendingMove();
    std::optional<TilePair> randomMove(std::optional<TilePair> avoided);
    std::optional<TilePair> randomMoveOf(int face, std::optional<TilePair> avoided);
    bool charge(std::int64_t work);

    Position position_;
    const TwinGroups& twins_ = position_.twins();
    Effort& effort_;
    std::int64_t credit_ = 0; // below zero when the last game took more than was given
    Random random_;
    std::vector<Tile> blanks_; // shuffled, or each would pair with the nearest
    std::vector<TilePair> game_;
    std::size_t shared_ = 0;        // how many of the game's moves `position_` has followed
    std::vector<TilePair> pending_; // the game's later moves, last first
    std::vector<std::pair<Tile, LinkGrid::Reach>> exposed_;
    Expecting expecting_;
    std::int64_t variations_ = 0;
    std::vector<int> neglect_; // by tile: higher the more often the game has lately left it
    std::vector<TilePair> watched_;
};

} // namespace linkleap
