#include "linkup/deal/refiner.h"

#include "linkup/deal/arrangement.h"
#include "linkup/rules/traits.h"

#include <cmath>

namespace linkleap {
namespace {

/// The random games in a full measure of luck.
constexpr int gamesInFull = 1000;

/// How far the luck lies outside the difficulty's band: below zero is too hard, above it too easy, and zero a
/// hit. The band is first narrowed by two standard errors, so that a second measure will very likely agree.
double missOf(Luck luck, Difficulty difficulty) {
    const auto [lowest, highest] = luckBand(difficulty);
    const auto margin = [](double edge) { return 2 * std::sqrt(edge * (1 - edge) / gamesInFull); };
    const double share = luck.share();
    return std::min(0.0, share - lowest - margin(lowest)) + std::max(0.0, share - highest + margin(highest));
}

/// How many new moves to give the position where the last game stuck: more if it left more tiles.
int movesToGive(RandomPlayer& player) {
    return std::min(64, 1 + player.lastGame().tilesLeft() / 12);
}

/// Keeps changing one Arrangement, and remembers the best deal of it that has been proved winnable.
class Refiner {
public:
    Refiner(const Board& shape, Deal first, std::uint64_t seed, Effort& effort)
        : best_(std::move(first)), random_(seed), arrangement_(shape, best_.board, random_.next()),
          effort_(effort), tiles_(shape.tileCount()) {}

    Deal anyDifficulty();
    Deal nearest(Difficulty difficulty);

private:
    bool tilesFall() const { return !tilesStayPut(arrangement_.board().rules); }
    void reshuffle() {
        arrangement_.shuffle();
        arrangement_.partTwins();
        effort_.spend(10 * static_cast<std::int64_t>(arrangement_.board().bounds().area()));
    }
    RandomPlayer newPlayer(Effort& effort) {
        effort.spend(20 * tiles_);
        return {arrangement_.board(), random_.next()};
    }
    std::optional<std::vector<Pair>> quickProof(Effort& effort) const;
    void mendDeadEnds(Effort& effort);
    void steer(Difficulty difficulty, Effort& effort);
    double weigh(RandomPlayer& player, Difficulty difficulty, Effort& effort);

    Deal best_;
    double bestMiss_ = 2; // worse than any real miss
    Random random_;
    Arrangement arrangement_;
    Effort& effort_;
    std::int64_t tiles_;
};

std::optional<std::vector<Pair>> Refiner::quickProof(Effort& effort) const {
    // Under gravity, a search that does not win early seldom wins soon.
    const int perTile = tilesFall() ? 400 : 1'000;
    Effort quick(effort, 100'000 + perTile * tiles_ + tiles_ * tiles_ / 64);
    if (!quick.spend(20 * tiles_)) {
        return std::nullopt;
    }
    Solution solution = solveBoard(arrangement_.board(), quick);
    return solution.verdict == Verdict::Winnable ? std::optional(std::move(solution.moves)) : std::nullopt;
}

/// For rules so strict that a plain shuffle is seldom winnable. Plays some random games, and trades faces so
/// that each could have gone on where it stuck.
void Refiner::mendDeadEnds(Effort& effort) {
    for (int game = 0; game < (tilesFall() ? 10 : 20) && !effort.isSpent(); ++game) {
        RandomPlayer player = newPlayer(effort);
        player.play(1, effort);
        if (player.luck().wins > 0) {
            return;
        }
        // Under gravity, a few games with much mending reach a winnable deal sooner than many with little.
        const int moves =
            tilesFall() ? std::min(200, player.lastGame().tilesLeft() / 2) : movesToGive(player);
        arrangement_.loosen(player.lastGame(), moves, effort);
    }
}

/// Looks for a shuffle that the solver wins quickly with no proof to go by, since it must do that again
/// whenever the player asks for a hint.
Deal Refiner::anyDifficulty() {
    Effort effort(effort_, Effort::oneSecond / 2 + 2'000 * tiles_);
    const bool canLoosen = RandomPlayer::canPlay(arrangement_.board());
    for (int round = 0; !effort.isSpent(); ++round) {
        if (round == 0 || !canLoosen) {
            reshuffle();
        } else {
            mendDeadEnds(effort);
        }
        if (auto proof = quickProof(effort)) {
            return {Verdict::Winnable, arrangement_.board(), std::move(*proof)};
        }
    }
    return best_;
}

/// Measures the arrangement's luck, keeps it if it is the best so far, and returns its `missOf`: -1 if it may
/// not be winnable at all. Games are played in growing batches, so a hopeless deal is dropped after a few.
double Refiner::weigh(RandomPlayer& player, Difficulty difficulty, Effort& effort) {
    double miss = 0;
    for (const int games : {8, 24, 68, 200, 700}) {
        player.play(games, effort);
        const Luck luck = player.luck();
        miss = missOf(luck, difficulty);
        const double error =
            std::sqrt((luck.wins + 0.5) * (luck.games - luck.wins + 0.5) / (luck.games + 1)) /
            std::max(1, luck.games);
        if (effort.isSpent() || (luck.games < gamesInFull && std::abs(miss) - error > bestMiss_ * 3 / 4)) {
            return miss;
        }
        if (luck.games >= 100 && std::abs(miss) > error / 2) {
            break; // a rough measure will do for one that misses
        }
        if (luck.wins == 0 && luck.games == 32 && !quickProof(effort)) {
            return -1;
        }
    }
    if (std::abs(miss) < bestMiss_) {
        auto proof = player.luck().wins > 0 ? std::optional(player.winningMoves()) : quickProof(effort);
        if (!proof) {
            return -1;
        }
        best_ = {Verdict::Winnable, arrangement_.board(), std::move(*proof), player.luck()};
        bestMiss_ = std::abs(miss);
    }
    return miss;
}

/// Measures the arrangement, and then makes it harder or easier, by more trades if it missed by more.
void Refiner::steer(Difficulty difficulty, Effort& effort) {
    RandomPlayer player = newPlayer(effort);
    const double miss = weigh(player, difficulty, effort);
    if (miss > 0) {
        for (int trades = 1 + static_cast<int>(miss * static_cast<double>(tiles_) / 32);
             trades > 0 && effort.spend(4 * tiles_); --trades) {
            arrangement_.tighten(player.lastGame());
        }
        return;
    }
    // Loosening needs a game that stuck.
    while (miss < 0 && player.lastGame().tilesLeft() == 0 && !effort.isSpent()) {
        player.play(1, effort);
    }
    arrangement_.loosen(player.lastGame(), player.luck().wins == 0 ? movesToGive(player) : 1, effort);
}

/// Each round measures the arrangement and steers it toward the band. The first rounds start from a new
/// shuffle, as chance alone often hits; later ones build on the round before, with a rare fresh start.
///
/// The rounds are grouped in spells of fixed work. The search ends on a hit, when the whole budget is spent,
/// or after a spell that found nothing better: the band may be out of this shape's reach.
Deal Refiner::nearest(Difficulty difficulty) {
    const std::int64_t plainShuffles = std::clamp<std::int64_t>(6'000 / tiles_, 1, 40);
    constexpr int roundsPerStart = 600;
    Effort effort(effort_, std::min(Effort::oneSecond * 2, 500'000 * tiles_));
    int round = 0;
    for (bool improved = true; improved;) {
        const double missBefore = bestMiss_;
        for (Effort spell(effort, Effort::oneSecond * 2 / 3); bestMiss_ > 0 && !spell.isSpent(); ++round) {
            if (round < plainShuffles || round % roundsPerStart == 0) {
                reshuffle();
            }
            steer(difficulty, spell);
        }
        improved = bestMiss_ < missBefore;
    }
    // A deal that missed was measured only roughly, and its luck is reported.
    if (!best_.luck || best_.luck->games < gamesInFull) {
        Effort measuring(effort_, Effort::oneSecond / 2);
        if (const auto luck = measureLuck(best_.board, measuring)) {
            best_.luck = luck;
        }
    }
    return best_;
}

} // namespace

Deal refineDeal(const Board& shape, Deal first, std::optional<Difficulty> difficulty, std::uint64_t seed,
                Effort& effort) {
    Refiner refiner(shape, std::move(first), seed, effort);
    return difficulty ? refiner.nearest(*difficulty) : refiner.anyDifficulty();
}

} // namespace linkleap
