#include "linkup/deal/refiner.h"

#include "linkup/deal/arrangement.h"
#include "linkup/deal/grouping.h"
#include "linkup/rules/traits.h"

#include <cmath>
#include <memory>

namespace linkleap {
namespace {

/// The random games in a full measure of luck. A large board's games are slow, so it plays fewer, and must
/// come nearer the middle of its band to make up for that.
int gamesInFull(std::int64_t tiles) {
    return tiles <= 256 ? 1000 : 300;
}

/// How far the luck lies outside the band: below zero is too hard, above it too easy, and zero a
/// hit. The band is first narrowed by two standard errors, so that a second measure will very likely agree.
double missOf(Luck luck, LuckBand band, int fullGames) {
    const auto [lowest, highest] = band;
    const auto margin = [=](double edge) { return 2 * std::sqrt(edge * (1 - edge) / fullGames); };
    const double share = luck.share();
    return std::min(0.0, share - lowest - margin(lowest)) + std::max(0.0, share - highest + margin(highest));
}

/// How many new moves to give the position where the last game stuck: more if it left more tiles.
int movesToGive(RandomPlayer& player) {
    return std::min(64, 1 + player.lastGame().tilesLeft() / 12);
}

std::unique_ptr<Draft> draftOf(const Board& shape, const Deal& first, bool spreads, std::uint64_t seed) {
    if (needsGrouping(shape)) {
        return std::make_unique<Grouping>(shape, first.board, first.proof, seed);
    }
    return std::make_unique<Arrangement>(shape, first.board, seed, spreads);
}

/// Keeps changing one Draft, and remembers the best deal of it that has been proved winnable.
class Refiner {
public:
    Refiner(const Board& shape, Deal first, bool spreads, std::uint64_t seed, Effort& effort)
        : best_(std::move(first)), random_(seed), draft_(draftOf(shape, best_, spreads, random_.next())),
          effort_(effort), tiles_(shape.tileCount()) {}

    Deal anyDifficulty();
    Deal nearest(LuckBand band);

private:
    bool tilesFall() const { return !tilesStayPut(draft_->board().rules); }
    RandomPlayer newPlayer(Effort& effort) {
        effort.spend(20 * tiles_);
        return {draft_->board(), random_.next()};
    }
    std::optional<std::vector<Pair>> quickProof(Effort& effort) const;
    void mendDeadEnds(Effort& effort);
    void steer(LuckBand band, Effort& effort);
    double weigh(RandomPlayer& player, LuckBand band, Effort& effort);

    Deal best_;
    double bestMiss_ = 2; // worse than any real miss
    Random random_;
    std::unique_ptr<Draft> draft_;
    Effort& effort_;
    std::int64_t tiles_;
};

std::optional<std::vector<Pair>> Refiner::quickProof(Effort& effort) const {
    if (const std::span<const Pair> known = draft_->proof(); !known.empty()) {
        return std::vector(known.begin(), known.end());
    }
    // Under gravity, a search that does not win early seldom wins soon.
    const int perTile = tilesFall() ? 400 : 1'000;
    Effort quick(effort, 100'000 + perTile * tiles_ + tiles_ * tiles_ / 64);
    if (!quick.spend(20 * tiles_)) {
        return std::nullopt;
    }
    Solution solution = solveBoard(draft_->board(), quick);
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
        draft_->loosen(player.lastGame(), moves, effort);
    }
}

/// Looks for a shuffle that the solver wins quickly with no proof to go by, since it must do that again
/// whenever the player asks for a hint.
Deal Refiner::anyDifficulty() {
    Effort effort(effort_, Effort::oneSecond / 2 + 2'000 * tiles_);
    const bool canLoosen = RandomPlayer::canPlay(draft_->board());
    for (int round = 0; !effort.isSpent(); ++round) {
        if (round == 0 || !canLoosen) {
            draft_->restart(effort_);
        } else {
            mendDeadEnds(effort);
        }
        if (auto proof = quickProof(effort)) {
            return {Verdict::Winnable, draft_->board(), std::move(*proof)};
        }
    }
    return best_;
}

/// Measures the draft's luck, keeps it if it is the best so far, and returns its `missOf`: -1 if it may
/// not be winnable at all. Games are played in growing batches, so a hopeless deal is dropped after a few.
double Refiner::weigh(RandomPlayer& player, LuckBand band, Effort& effort) {
    const int fullGames = gamesInFull(tiles_);
    double miss = 0;
    for (const int games : {8, 32, 100, 300, fullGames}) {
        player.play(games - player.luck().games, effort);
        const Luck luck = player.luck();
        miss = missOf(luck, band, fullGames);
        const double error =
            std::sqrt((luck.wins + 0.5) * (luck.games - luck.wins + 0.5) / (luck.games + 1)) /
            std::max(1, luck.games);
        if (effort.isSpent() || (luck.games < fullGames && std::abs(miss) - error > bestMiss_ * 3 / 4)) {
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
        best_ = {Verdict::Winnable, draft_->board(), std::move(*proof), player.luck()};
        bestMiss_ = std::abs(miss);
    }
    return miss;
}

/// Measures the draft, and then makes it harder or easier, by more trades if it missed by more.
void Refiner::steer(LuckBand band, Effort& effort) {
    RandomPlayer player = newPlayer(effort);
    const double miss = weigh(player, band, effort);
    if (miss > 0) {
        for (int trades = 1 + static_cast<int>(miss * static_cast<double>(tiles_) / 32);
             trades > 0 && effort.spend(4 * tiles_); --trades) {
            draft_->tighten(player.lastGame());
        }
        return;
    }
    // Loosening needs a game that stuck.
    while (miss < 0 && player.lastGame().tilesLeft() == 0 && !effort.isSpent()) {
        player.play(1, effort);
    }
    draft_->loosen(player.lastGame(), player.luck().wins == 0 ? movesToGive(player) : 1, effort);
}

/// Each round measures the draft and steers it toward the band. The first rounds start from a new
/// shuffle, as chance alone often hits; later ones build on the round before, with a rare fresh start.
///
/// The rounds are grouped in spells of fixed work. The search ends on a hit, when the whole budget is spent,
/// or after a spell that found nothing better: the band may be out of this shape's reach.
Deal Refiner::nearest(LuckBand band) {
    const std::int64_t plainShuffles =
        draft_->proof().empty() ? std::clamp<std::int64_t>(6'000 / tiles_, 1, 40) : 1;
    constexpr int roundsPerStart = 600;
    Effort effort(effort_, std::min(Effort::oneSecond * 2, 500'000 * tiles_));
    int round = 0;
    for (bool improved = true; improved;) {
        const double missBefore = bestMiss_;
        for (Effort spell(effort, Effort::oneSecond * 2 / 3); bestMiss_ > 0 && !spell.isSpent(); ++round) {
            if (round < plainShuffles || round % roundsPerStart == 0) {
                draft_->restart(effort_);
            }
            steer(band, spell);
        }
        improved = bestMiss_ < missBefore;
    }
    // A deal that missed was measured only roughly, and its luck is reported.
    if (!best_.luck || best_.luck->games < gamesInFull(tiles_)) {
        Effort measuring(effort_, Effort::oneSecond / 2);
        if (const auto luck = measureLuck(best_.board, measuring)) {
            best_.luck = luck;
        }
    }
    return best_;
}

} // namespace

Deal refineDeal(const Board& shape, Deal first, DealStyle style, std::uint64_t seed, Effort& effort) {
    Refiner refiner(shape, std::move(first), style.spreads, seed, effort);
    return style.luck ? refiner.nearest(*style.luck) : refiner.anyDifficulty();
}

} // namespace linkleap
