#pragma once

#include "linkup/solve/position/position.h"
#include "solver/effort.h"
#include "solver/random.h"

#include <array>
#include <optional>

// A board's luck is the share of games won by always removing a pair picked uniformly from all removable
// pairs. Difficulty is a band of luck.
namespace linkleap {

/// From `lowest`, included, up to `highest`.
struct LuckBand {
    double lowest;
    double highest;
};

constexpr LuckBand luckBand(Difficulty difficulty) {
    constexpr std::array<LuckBand, 4> bands{{{0.60, 1}, {0.25, 0.60}, {0.05, 0.25}, {0, 0.05}}};
    return bands[static_cast<std::size_t>(difficulty)];
}

struct Luck {
    int wins = 0;
    int games = 0;

    double share() const { return games == 0 ? 0 : static_cast<double>(wins) / games; }
    /// Meaningful for a board known to be winnable.
    Difficulty difficulty() const;
};

/// Plays a dealt board at random, as often as asked.
class RandomPlayer {
public:
    /// Larger boards have too many pairs of twins to list: 256 x 256 with 42 faces has 51 million.
    static bool canPlay(const Board& board);

    RandomPlayer(const Board& board, std::uint64_t seed);

    /// Plays more games, or as many as the effort allows.
    void play(int games, Effort& effort);
    const Luck& luck() const { return luck_; }
    /// The moves of the first game won, or none.
    const std::vector<Pair>& winningMoves() const { return winningMoves_; }
    /// Where the last game ended.
    Position& lastGame() { return position_; }

private:
    struct Twins {
        std::uint16_t a;
        std::uint16_t b;
    };

    bool playOnePair(std::size_t& candidates, Effort& effort);

    Position position_;
    Random random_;
    std::vector<Twins> twins_;
    Luck luck_;
    std::vector<Pair> winningMoves_;
};

/// Luck from 1,000 games, or as many as the effort allows. Nothing if that is under 50, or the board has a
/// `?`.
std::optional<Luck> measureLuck(const Board& board, Effort& effort);

} // namespace linkleap
