#include "linkup/ways/race.h"

#include "linkup/deal/dealer.h"
#include "linkup/rules/link.h"
#include "linkup/solve/position/removable_pairs.h"
#include "solver/random.h"

namespace linkleap {
namespace {

/// How long an ordinary pair takes each of the computer's paces. Par is 5 s a pair.
constexpr std::array timeForOrdinaryPair{Milliseconds(6'000), Milliseconds(3'800), Milliseconds(2'300)};
/// The `effortToSpot` of such a pair.
constexpr std::int64_t ordinaryEffort = 200;
/// Making sure that no pair is left, and shuffling.
constexpr std::int64_t effortWhenStuck = 4 * ordinaryEffort;

/// More for tiles that are far apart, for a link with turns, and for a pair far from the last one. Chance
/// then scales it by 0.5 to 2.5, as people overlook plain pairs and stumble on hard ones.
std::int64_t effortToSpot(const Board& board, Pair pair, Point lastSeen, Random& random) {
    const std::optional<Route> link = findLink(board, pair);
    const std::int64_t turns = link ? link->moveCount() - 1 : 0;
    const std::int64_t plain = 100 + 8 * taxicabLength(pair.first - pair.second) + 40 * turns +
                               4 * taxicabLength(pair.first - lastSeen);
    return plain * random.between(50, 250) / 100;
}

/// It plays on until it has won, or is stuck where no shuffle helps.
RivalRun playAsRival(const Board& start, Milliseconds pace, Random& random, Effort& effort) {
    constexpr std::size_t mostPairsWeighed = 24;
    RivalRun run{Game(start)};
    Game& game = run.game;
    Point lastSeen{game.board().width() / 2, game.board().height() / 2};
    Milliseconds clock{};
    const auto act = [&](const Action& action, std::int64_t spent) {
        game.perform(action);
        run.times.push_back(clock += pace * spent / ordinaryEffort);
    };
    while (!game.isWon() && effort.spend(Effort::oneSecond / 1000)) {
        std::vector<Pair> pairs = removablePairs(game.board(), 10'000);
        if (pairs.empty()) {
            Effort shuffling(effort, Effort::oneSecond);
            const Deal deal = reshuffle(game.board(), random.next(), shuffling);
            if (deal.verdict != Verdict::Winnable) {
                break;
            }
            act(Shuffle::giving(deal.board), effortWhenStuck);
            continue;
        }
        random.shuffle(pairs);
        pairs.resize(std::min(pairs.size(), mostPairsWeighed));
        std::pair<std::int64_t, Pair> soonest{std::numeric_limits<std::int64_t>::max(), {}};
        for (const Pair pair : pairs) {
            soonest = std::min(soonest, {effortToSpot(game.board(), pair, lastSeen, random), pair});
        }
        act(soonest.second, soonest.first);
        lastSeen = soonest.second.second;
    }
    return run;
}

SavedGame asRace(SavedGame fresh, Rival rival, RivalRun run) {
    fresh.tally = Tally::begin(Pace::Classic, fresh.game.tileCount());
    fresh.way = RaceWay(rival, std::move(run));
    return fresh;
}

} // namespace

std::optional<Rival> rivalOf(const Origin& origin) {
    const auto found = std::ranges::find(rivalNames, origin.id);
    if (origin.kind != Origin::Kind::Race || found == rivalNames.end()) {
        return std::nullopt;
    }
    return static_cast<Rival>(found - rivalNames.begin());
}

RaceWay::RaceWay(Rival rival, RivalRun run)
    : Way({Origin::Kind::Race, std::string(rivalNames[static_cast<std::size_t>(rival)])}),
      run_(std::move(run)), timeToBeat_(run_.game.isWon() ? std::optional(run_.times.back()) : std::nullopt) {
    run_.game.goTo(0);
}

RaceWay::Outcome RaceWay::outcome(const Game& game, const Tally& tally) const {
    if (run_.game.isWon() || tally.solutionShown) {
        return Outcome::Lost;
    }
    return game.isWon() ? Outcome::Won : Outcome::Running;
}

std::optional<WayMove> RaceWay::follow(Milliseconds elapsed) {
    Game& game = run_.game;
    const auto due =
        static_cast<std::size_t>(std::ranges::upper_bound(run_.times, elapsed) - run_.times.begin());
    if (due <= game.step()) {
        return std::nullopt;
    }
    const auto* lonePair = due == game.step() + 1 ? std::get_if<Pair>(&game.actions()[due - 1]) : nullptr;
    WayMove move{lonePair != nullptr ? findLink(game.board(), *lonePair) : std::nullopt};
    game.goTo(due);
    return move;
}

std::optional<Record> RaceWay::resultOf(const SavedGame& saved, const std::string& today) const {
    return outcome(saved.game, saved.tally) == Outcome::Won ? Way::resultOf(saved, today) : std::nullopt;
}

RaceCount countRaces(const Records& records, std::optional<Rival> rival) {
    const auto isWanted = [&](const Category& category) {
        return category.origin.kind == Origin::Kind::Race && (!rival || rivalOf(category.origin) == rival);
    };
    RaceCount count;
    for (const Standing& standing : records.standings(isWanted)) {
        count.played = std::min(count.played + standing.played, Record::mostWins);
        count.won = std::min(count.won + standing.won, Record::mostWins);
    }
    return count;
}

std::optional<SavedGame> raceAgainst(Rival rival, SavedGame fresh, std::uint64_t seed, Effort& effort) {
    if (isReplay(rival) || fresh.game.tileCount() > mostRaceTiles) {
        return std::nullopt;
    }
    Random random(seed);
    RivalRun run;
    // On some shapes careless play leaves tiles that no shuffle can save. The rival then plans afresh, and
    // if that keeps happening, it stays stuck in the race too.
    constexpr int mostPlans = 8;
    for (int plan = 0; plan < mostPlans; ++plan) {
        run = playAsRival(fresh.game.start(), timeForOrdinaryPair[static_cast<std::size_t>(rival)], random,
                          effort);
        if (effort.isSpent()) {
            return std::nullopt;
        }
        if (run.game.isWon()) {
            break;
        }
    }
    return asRace(std::move(fresh), rival, std::move(run));
}

std::optional<SavedGame> raceAgainstGhost(const SavedGame& run, Rival rival) {
    if (run.game.step() == 0) {
        return std::nullopt;
    }
    RivalRun ghost{Game(run.game.start()), run.moveTimes()};
    for (const Action& action : std::span(run.game.actions()).first(run.game.step())) {
        ghost.game.perform(action);
    }
    ghost.times.resize(run.game.step());
    std::ranges::sort(ghost.times); // only an edited file has them out of order
    return asRace(run.fromTheStart(), rival, std::move(ghost));
}

bool isBetterRun(const SavedGame& run, const SavedGame& other) {
    return std::pair(run.tally.isHelped(), run.tally.elapsed) <
           std::pair(other.tally.isHelped(), other.tally.elapsed);
}

} // namespace linkleap
