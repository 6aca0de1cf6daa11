#include "linkup/deal/dealer.h"

#include "linkup/deal/arrangement.h"
#include "linkup/solve/order_search.h"

#include <cmath>
#include <numeric>
#include <queue>

namespace linkleap {
namespace {

/// The number of `?` tiles that each face is to get.
using FacePool = std::vector<int>;

/// Adds the labels that the deal needs to `shape`, and shares its `?` tiles among the faces evenly.
FacePool planFaces(Board& shape, int faces) {
    const std::vector<int> placed = shape.faceCounts();
    FacePool pool(placed.size());
    int blanks = shape.undealtCount();
    using Load = std::pair<int, Face>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
    for (Face face = 0; face < std::ssize(placed); ++face) {
        if (placed[face] > 0) {
            pool[face] = placed[face] % 2;
            blanks -= pool[face];
            lightest.emplace(placed[face] + pool[face], face);
        }
    }
    for (int number = 1, added = 0; std::ssize(lightest) < faces && added < blanks / 2; ++number) {
        const Face face = shape.faceFor(std::to_string(number));
        if (face >= std::ssize(placed) || placed[face] == 0) {
            lightest.emplace(0, face);
            ++added;
        }
    }
    pool.resize(shape.labels().size());
    for (; blanks >= 2; blanks -= 2) {
        const auto [load, face] = lightest.top();
        lightest.pop();
        lightest.emplace(load + 2, face);
        pool[face] += 2;
    }
    return pool;
}

/// Faces do not affect geometry. So moves that clear the shape with its `?` tiles blank stay legal when
/// each of their pairs is given a face.
std::optional<Board> giveFaces(const Board& shape, const std::vector<Pair>& moves, FacePool pool,
                               Random& random, Effort& effort) {
    const std::vector<Point> starts = shape.tiles();
    Board dealt = shape;
    Position position(shape);
    std::vector<Pair> blankPairs;
    for (const auto& [first, second] : moves) {
        const Position::Tile a = position.tileAt(LinkGrid::Spot::of(first));
        const Position::Tile b = position.tileAt(LinkGrid::Spot::of(second));
        position.play(a, b);
        if (!effort.spend(position.takeWork())) {
            return std::nullopt;
        }
        const auto [blank, other] =
            shape.at(starts[a]).isUndealt() ? Pair{starts[a], starts[b]} : Pair{starts[b], starts[a]};
        if (shape.at(other).isUndealt()) {
            blankPairs.push_back({blank, other});
        } else if (shape.at(blank).isUndealt()) {
            dealt.set(blank, shape.at(other));
            --pool[shape.at(other).face()];
        }
    }
    // Dealt in rounds, so that if faces placed by hand took more than their share, the rest lose evenly.
    std::vector<Face> faces(pool.size());
    std::iota(faces.begin(), faces.end(), 0);
    random.shuffle(blankPairs);
    while (!blankPairs.empty()) {
        std::erase_if(faces, [&](Face face) { return (pool[face] -= 2) < 0; });
        for (auto face = faces.begin(); face != faces.end() && !blankPairs.empty();
             ++face, blankPairs.pop_back()) {
            dealt.set(blankPairs.back().first, Cell::tile(*face));
            dealt.set(blankPairs.back().second, Cell::tile(*face));
        }
    }
    return dealt;
}

/// How far measured luck is from lying safely within the band, given the error of the measure. Zero is a hit.
double missOf(Luck luck, Difficulty difficulty) {
    const auto [lowest, highest] = luckBand(difficulty);
    const auto margin = [](double edge) { return 2 * std::sqrt(edge * (1 - edge) / 1000); };
    const double share = luck.share();
    return std::min(0.0, share - lowest - margin(lowest)) + std::max(0.0, share - highest + margin(highest));
}

/// A game that stuck early on a large board needs much mending.
int movesToGive(RandomPlayer& player) {
    return std::min(64, 1 + player.lastGame().tilesLeft() / 12);
}

constexpr int gamesInFull = 1000;

/// Turns a first proved deal into one that looks shuffled and has the difficulty asked for.
class Refiner {
public:
    Refiner(const Board& shape, Deal first, std::uint64_t seed, Effort& effort)
        : best_(std::move(first)), random_(seed), arrangement_(shape, best_.board, random_.next()),
          effort_(effort), tiles_(shape.tileCount()) {}

    Deal anyDifficulty();
    Deal nearest(Difficulty difficulty);

private:
    bool hasGravity() const { return arrangement_.board().rules.gravity != Gravity::None; }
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
    double bestMiss_ = 2;
    Random random_;
    Arrangement arrangement_;
    Effort& effort_;
    std::int64_t tiles_;
};

std::optional<std::vector<Pair>> Refiner::quickProof(Effort& effort) const {
    // Under gravity, a search that does not win early seldom wins soon.
    const int perTile = hasGravity() ? 400 : 1'000;
    Effort quick(effort, 100'000 + perTile * tiles_ + tiles_ * tiles_ / 64);
    if (!quick.spend(20 * tiles_)) {
        return std::nullopt;
    }
    Solution solution = solveBoard(arrangement_.board(), quick);
    return solution.verdict == Verdict::Winnable ? std::optional(std::move(solution.moves)) : std::nullopt;
}

/// Where shuffles fail the rules are strict, so this mends the dead ends of some random games.
void Refiner::mendDeadEnds(Effort& effort) {
    for (int game = 0; game < (hasGravity() ? 10 : 20) && !effort.isSpent(); ++game) {
        RandomPlayer player = newPlayer(effort);
        player.play(1, effort);
        if (player.luck().wins > 0) {
            return;
        }
        // Under gravity, a few games with much mending reach a winnable deal sooner than many with little.
        const int moves =
            hasGravity() ? std::min(200, player.lastGame().tilesLeft() / 2) : movesToGive(player);
        arrangement_.loosen(player.lastGame(), moves, effort);
    }
}

// Only deals that the solver wins quickly by itself go out, if there are any, so that it can also coach them.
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

/// Plays more games only while the deal might yet be the best so far, and keeps it if it is. Returns which
/// way it misses: below zero is too hard.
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

/// Weighs the arrangement, and moves it toward the band: the further off it is, the more.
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
    while (miss < 0 && player.lastGame().tilesLeft() == 0 && !effort.isSpent()) {
        player.play(1, effort);
    }
    arrangement_.loosen(player.lastGame(), player.luck().wins == 0 ? movesToGive(player) : 1, effort);
}

// Plain shuffles come first. If none of them hits, the last is steered toward the band. The search gives up
// after a spell that brings it no nearer.
Deal Refiner::nearest(Difficulty difficulty) {
    const std::int64_t plainShuffles = std::clamp<std::int64_t>(6'000 / tiles_, 1, 40);
    constexpr int roundsPerStart = 600;
    Effort effort(effort_, std::min(Effort::oneSecond * 2, 500'000 * tiles_));
    int round = 0;
    for (double missBefore = bestMiss_ + 1; bestMiss_ < missBefore;) {
        missBefore = bestMiss_;
        for (Effort spell(effort, Effort::oneSecond * 2 / 3); bestMiss_ > 0 && !spell.isSpent(); ++round) {
            if (round < plainShuffles || round % roundsPerStart == 0) {
                reshuffle();
            }
            steer(difficulty, spell);
        }
    }
    if (!best_.luck || best_.luck->games < gamesInFull) {
        Effort measuring(effort_, Effort::oneSecond / 2);
        if (const auto luck = measureLuck(best_.board, measuring)) {
            best_.luck = luck;
        }
    }
    return best_;
}

Deal dealFromPool(const Board& shape, const FacePool& pool, const DealRequest& request, Effort& effort) {
    Random random(request.seed);
    Effort clearing(effort, Effort::oneSecond * 8);
    const bool hasBlanks = shape.undealtCount() > 0;
    Solution blankPlay;
    if (!hasBlanks) {
        blankPlay = solveBoard(shape, clearing);
    } else if (auto stuck = provablyStuckTiles(shape, clearing); !stuck.empty()) {
        blankPlay = {Verdict::Unwinnable, {}, std::move(stuck)};
    } else {
        blankPlay = searchOrders(shape, random.next(), clearing);
    }
    if (blankPlay.verdict != Verdict::Winnable) {
        return {.verdict = blankPlay.verdict, .stuck = std::move(blankPlay.stuck)};
    }
    std::optional<Board> faced = giveFaces(shape, blankPlay.moves, pool, random, effort);
    if (!faced) {
        return {};
    }
    Deal deal{Verdict::Winnable, std::move(*faced), blankPlay.moves};
    if (!hasBlanks) {
        deal.luck = request.difficulty ? measureLuck(deal.board, clearing) : std::nullopt;
        return deal;
    }
    const bool measured = request.difficulty && RandomPlayer::canPlay(deal.board);
    effort.spend(10 * static_cast<std::int64_t>(shape.bounds().area()));
    Refiner refiner(shape, std::move(deal), random.next(), effort);
    return measured ? refiner.nearest(*request.difficulty) : refiner.anyDifficulty();
}

} // namespace

int defaultFaceCount(int tiles) {
    return std::clamp((tiles + 2) / 4, 1, 42);
}

Deal dealBoard(const DealRequest& request, Effort& effort) {
    Board shape = request.shape;
    const FacePool pool =
        planFaces(shape, std::max(1, request.faces.value_or(defaultFaceCount(shape.tileCount()))));
    return dealFromPool(shape, pool, request, effort);
}

Deal reshuffle(const Board& position, std::uint64_t seed, Effort& effort) {
    const FacePool pool = position.faceCounts();
    Deal impossible{Verdict::Unwinnable};
    Board shape = position;
    for (const Point cell : position.tiles()) {
        shape.set(cell, Cell::undealt());
        if (pool[position.at(cell).face()] % 2 == 1) {
            impossible.stuck.push_back(cell);
        }
    }
    return impossible.stuck.empty() ? dealFromPool(shape, pool, {.shape = {}, .seed = seed}, effort)
                                    : impossible;
}

} // namespace linkleap
