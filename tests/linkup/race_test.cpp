#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "linkup/ways/race.h"
#include "session_table.h"
#include "support/suite.h"

using namespace linkleap;
using namespace std::chrono_literals;
using plain::boardOf;

namespace {

SavedGame raceOn(const SavedGame& fresh, Rival rival, std::uint64_t seed) {
    Effort effort;
    return raceAgainst(rival, fresh, seed, effort).value();
}

const RivalRun& runOf(const SavedGame& race) {
    return race.way->as<RaceWay>()->run();
}

RaceWay::Outcome outcomeOf(const Session& session) {
    return session.way().as<RaceWay>()->outcome(session.game(), session.tally());
}

/// By the plain rules. It counts the shuffles, each of which must come only when no pair is left.
bool clearsByLegalMoves(const SavedGame& race, int& shuffles) {
    Game game(race.game.start());
    for (const Action& action : runOf(race).game.actions()) {
        const auto* pair = std::get_if<Pair>(&action);
        const Board before = game.board();
        if (pair != nullptr ? !plain::links(before, *pair) || !before.mayPair(pair->first, pair->second)
                            : !plain::removablePairs(before).empty()) {
            return false;
        }
        game.perform(action);
        if (pair == nullptr && (++shuffles, before.lookCounts() != game.board().lookCounts())) {
            return false;
        }
    }
    return game.isWon();
}

SavedGame gameIn(const char* fixture) {
    return readGame(readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + QLatin1StringView(fixture)));
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void theRivalMakesOnlyLegalMovesAndShufflesWhenStuck() {
        Random random(8);
        int shuffles = 0;
        for (int trial = 0; trial < 30; ++trial) {
            DealRequest request{Board(6, 4, Cell::undealt()), random.next()};
            request.shape.rules.gravity = random.pick(allGravities);
            request.shape.rules.border = trial % 2 == 0 ? Border::Open : Border::Closed;
            const SavedGame fresh = dealtGame(request);
            const SavedGame race = raceOn(fresh, Rival::Steady, request.seed);
            QVERIFY(clearsByLegalMoves(race, shuffles));
            QCOMPARE(writeGame(raceOn(fresh, Rival::Steady, request.seed)), writeGame(race));
            QCOMPARE(runOf(readGame(writeGame(race))).times, runOf(race).times);
        }
        QVERIFY(shuffles > 0);
    }

    void aRivalThatNoShuffleSavesStaysStuck() {
        Table table;
        table.open(raceOn(freshGame({.board = boardOf("A A B C")}, Pace::Classic), Rival::Quick, 1));
        table.time.time += 1h;
        table.session.tick();
        QCOMPARE(runOf(table.session.state()).game.tilesLeft(), 2);
        QCOMPARE(outcomeOf(table.session), RaceWay::Outcome::Running);
        QVERIFY(!table.session.way().as<RaceWay>()->timeToBeat());
    }

    void theRivalFindsNearSimplePairsSooner() {
        const SavedGame fresh = freshGame({.board = boardOf("A B B A")}, Pace::Classic);
        int nearFirst = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Pair first =
                std::get<Pair>(runOf(raceOn(fresh, Rival::Steady, seed)).game.actions().front());
            nearFirst += taxicabLength(first.first - first.second) == 1 ? 1 : 0;
        }
        QVERIFY2(nearFirst > 140 && nearFirst < 200, qPrintable(QString::number(nearFirst)));
    }

    void theThreePacesAreHuman() {
        const SavedGame fresh = dealtGame(GameSetup().request(4));
        for (const auto& [rival, least, most] :
             {std::tuple(Rival::Easygoing, 5s, 8s), {Rival::Steady, 3s, 5s}, {Rival::Quick, 2s, 3s}}) {
            const Milliseconds perPair = runOf(raceOn(fresh, rival, 1)).times.back() / 56;
            QVERIFY2(least <= perPair && perPair <= most, qPrintable(QString::number(perPair.count())));
        }
    }

    void aGhostReplaysARunAndPausesWithThePlayer() {
        Table table(rowOfTwins(3), Pace::Relaxed);
        Session& session = table.session;
        table.win(10s);
        const SavedGame race = raceAgainstGhost(readGame(writeGame(session.saved()))).value();
        session.start(race);
        QVERIFY(session.isPaused());
        session.setPaused(false);
        table.takePair(1, 19s);
        QCOMPARE(runOf(session.state()).game.tilesLeft(), 4);
        QVERIFY(table.all<WayMove>().at(0).link);
        session.setPaused(true);
        table.time.time += 1h;
        table.open(readGame(writeGame(session.saved())));
        QCOMPARE(runOf(session.state()).game.tilesLeft(), 4);
        QCOMPARE(session.way().as<RaceWay>()->timeToBeat(), Milliseconds(30s));

        table.win(5499ms);
        QCOMPARE(outcomeOf(session), RaceWay::Outcome::Won);
        QVERIFY(!session.mayUndo());
        QCOMPARE(table.records.standingOf(Category::of(race)).won, 1);

        session.restart();
        session.setPaused(false);
        QCOMPARE(runOf(session.state()).game.tilesLeft(), 6);
        table.win(10001ms);
        QVERIFY(session.game().isWon());
        QCOMPARE(outcomeOf(session), RaceWay::Outcome::Lost);
        QCOMPARE(table.records.standingOf(Category::of(race)).won, 1);
        QCOMPARE(table.records.standingOf(Category::of(race)).played, 2);
    }

    void theGhostOfAFirstReleaseSaveSpreadsItsTimeEvenly() {
        const SavedGame race = raceAgainstGhost(gameIn("version-1.linkgame")).value();
        QCOMPARE(runOf(race).times, (std::vector<Milliseconds>{30'750ms, 61'500ms}));
        QVERIFY(!race.tally.isHelped() && race.game.actions().empty());
        QVERIFY(!raceAgainstGhost(race));
    }

    void aVersionTwoSaveOpensAndAnIllegalRivalIsRefused() {
        const SavedGame race = gameIn("version-2.linkgame");
        QCOMPARE(rivalOf(race.origin()), Rival::Steady);
        QCOMPARE(race.dealNumber, 42U);
        QCOMPARE(race.times, std::vector{1500ms});
        QCOMPARE(runOf(race).times.back(), 9s);
        QCOMPARE(race.tally.help(), Help::Earlier);
        for (const auto& [from, to] :
             {std::pair("[2,2,3,2]", "[2,2,3,1]"), {"[3000,", "[7000,"}, {"[1500]", "[]"}}) {
            QVERIFY_THROWS_EXCEPTION(InputError, readGame(writeGame(race).replace(from, to)));
        }
    }
};

LINKLEAP_SUITE(RaceTest)
#include "race_test.moc"
