#include "linkup/solve/luck.h"

namespace linkleap {

Difficulty Luck::difficulty() const {
    return *std::ranges::find_if(allDifficulties,
                                 [&](Difficulty level) { return share() >= luckBand(level).lowest; });
}

bool RandomPlayer::canPlay(const Board& board) {
    std::int64_t pairs = 0;
    for (const std::int64_t count : board.faceCounts()) {
        pairs += count * (count - 1) / 2;
    }
    return board.undealtCount() == 0 && pairs <= 250'000;
}

RandomPlayer::RandomPlayer(const Board& board, std::uint64_t seed) : position_(board), random_(seed) {
    static_assert(Board::maxSide * Board::maxSide <= 1 << 16, "tile numbers must fit in Twins");
    std::vector<std::vector<std::uint16_t>> tilesOfFace(board.labels().size());
    std::uint16_t tile = 0;
    for (const Point cell : board.tiles()) {
        auto& earlier = tilesOfFace[board.at(cell).face()];
        for (const std::uint16_t twin : earlier) {
            twins_.push_back({twin, tile});
        }
        earlier.push_back(tile++);
    }
}

void RandomPlayer::play(int games, Effort& effort) {
    for (int game = 0; game < games; ++game) {
        while (!position_.plays().empty()) {
            position_.takeBack();
            if (!effort.spend(position_.takeWork())) {
                return;
            }
        }
        for (std::size_t candidates = twins_.size(); playOnePair(candidates, effort);) {
        }
        if (effort.isSpent()) {
            return;
        }
        ++luck_.games;
        if (position_.tilesLeft() == 0 && ++luck_.wins == 1) {
            winningMoves_ = position_.moves();
        }
    }
}

// The first removable pair in a random order is a uniform pick among them, and needs far fewer tests than
// listing them all. Pairs that have lost a tile are moved past `candidates` as they turn up.
bool RandomPlayer::playOnePair(std::size_t& candidates, Effort& effort) {
    for (std::size_t refused = 0; refused < candidates;) {
        std::swap(twins_[refused], twins_[refused + random_.below(candidates - refused)]);
        const auto [a, b] = twins_[refused];
        if (position_.isGone(a) || position_.isGone(b)) {
            std::swap(twins_[refused], twins_[--candidates]);
        } else if (position_.mayGo(a, b)) {
            position_.play(a, b);
            return effort.spend(2 * position_.takeWork());
        } else if (++refused % 64 == 0 && !effort.spend(2 * position_.takeWork())) {
            break;
        }
    }
    return false;
}

std::optional<Luck> measureLuck(const Board& board, Effort& effort) {
    if (!RandomPlayer::canPlay(board)) {
        return std::nullopt;
    }
    RandomPlayer player(board, 0);
    player.play(1000, effort);
    return player.luck().games >= 50 ? std::optional(player.luck()) : std::nullopt;
}

} // namespace linkleap
