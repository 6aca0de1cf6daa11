#include "formats/own/game_file.h"
#include "linkup/ways/arcade.h"
#include "session_table.h"
#include "support/suite.h"

#include <set>

using namespace linkleap;
using namespace std::chrono_literals;

namespace {

/// It lets each chain lapse just before it would earn a hint.
void winWithoutAPrize(Table& table) {
    const auto line = table.session.outlook().winningMovesAt(0);
    for (int taken = 0; const Pair pair : std::vector(line.begin(), line.end())) {
        table.take(pair, ++taken % (ArcadeWay::chainForPrize - 1) == 0 ? Milliseconds(5s) : Milliseconds(1s));
    }
}

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void aRunGrowsCarriesItsScoreAndTakesOnePlace() {
        Table table;
        Session& session = table.session;
        ArcadeRun run{.seed = 77};
        Board last;
        for (int board = 1; board <= 3; ++board) {
            Effort effort;
            table.open(readGame(writeGame(run.game(dealBoard(run.request(), effort)))));
            const Board& start = session.game().start();
            QVERIFY(start.tileCount() > last.tileCount());
            QVERIFY(board == 1 || start.rules.gravity != last.rules.gravity);
            last = start;
            QCOMPARE(session.tally().score, run.score);
            QVERIFY(!session.mayRestart() && !ArcadeRun::after(session.saved()));
            QVERIFY(session.takeHint());
            winWithoutAPrize(table);
            QVERIFY(session.game().isWon() && !session.mayUndo());
            run = ArcadeRun::after(readGame(writeGame(session.saved()))).value();
            QCOMPARE(run.board, board + 1);
        }
        int points = 0;
        for (const news::Scored& scored : table.all<news::Scored>()) {
            points += scored.reward.points;
        }
        QCOMPARE(run.score, points);
        QCOMPARE(run.hints, 0);

        table.open(run.game({.board = rowOfTwins(3)}));
        QVERIFY(!session.mayHint());
        table.takePair(1);
        table.time.time += 1h;
        session.tick();
        QVERIFY(session.saved().isFinished() && !ArcadeRun::after(session.saved()));
        QCOMPARE(table.records.all().size(), 1U);
        QCOMPARE(table.onlyRecord().score, points + 10);
        QCOMPARE(table.onlyRecord().boards, 3);
        QVERIFY(!table.onlyRecord().helped);
        QCOMPARE(table.records.standings().at(0).played, 1);
    }

    void specialTilesComeOneKindAtATime() {
        const std::map<int, Specials> wanted{{3, {.ice = true}}, {5, {.locks = true}}, {7, {.hidden = true}}};
        for (int board = 1; board <= 7; ++board) {
            Effort effort;
            const Deal deal = dealBoard(ArcadeRun{.seed = 5, .board = board}.request(), effort);
            QVERIFY(deal.verdict == Verdict::Winnable);
            QVERIFY(Specials::on(deal.board) == (wanted.contains(board) ? wanted.at(board) : Specials()));
        }
    }

    void everyFourthBoardHasAnotherPieceAndEveryGravityComesUp() {
        std::set<Gravity> pulls;
        for (int board = 1; board <= 20; ++board) {
            const DealRequest request =
                ArcadeRun{.seed = 5,
                          .board = board,
                          .guests = {LinkPiece::rider({1, 1}), LinkPiece::leaper({1, 2})}}
                    .request();
            QVERIFY((ArcadeRun{.seed = 5, .board = board}.request().shape.rules.link.isRook()));
            pulls.insert(request.shape.rules.gravity);
            QCOMPARE(request.shape.rules.link.isRook(), board % 4 != 0);
            if (board % 4 == 0) {
                Effort effort;
                QCOMPARE(dealBoard(request, effort).luck.value().difficulty(), Difficulty::Easy);
            }
        }
        QCOMPARE(pulls.size(), allGravities.size());
    }

    void chainsEarnHintsAndShufflesUpToWhatCanBeHeld() {
        Table table;
        table.open(ArcadeRun().game({.board = rowOfTwins(36)}));
        table.win(1s);
        std::string prizes;
        for (const news::Scored& scored : table.all<news::Scored>()) {
            prizes += scored.reward.hint ? 'H' : (scored.reward.shuffle ? 'S' : '.');
        }
        QCOMPARE(prizes, ".....H.....S.....H..................");
        const ArcadeRun next = ArcadeRun::after(table.session.saved()).value();
        QCOMPARE(next.hints, ArcadeWay::mostHintsHeld);
        QCOMPARE(next.shuffles, ArcadeWay::mostShufflesHeld);

        Table timeAttack(rowOfTwins(12), Pace::TimeAttack);
        timeAttack.win(1s);
        QCOMPARE(timeAttack.session.tally().hintsLeft(), Tally::hintsInTimeAttack);
    }

    void laterBoardsGiveLessTimeBack() {
        Table table;
        table.open(ArcadeRun{.board = 11}.game({.board = rowOfTwins(3)}));
        table.takePair(1, 5s);
        QCOMPARE(table.all<news::Scored>().at(0).reward.time, 1500ms);
    }

    void runsAreRankedByScoreAndDoNotBeatThemselves() {
        Records records;
        const auto reach = [&](Fingerprint seed, int score) {
            return records.add(
                {{{Origin::Kind::Arcade}, Pace::TimeAttack}, false, 1s, score, 1, 1, "2026-12-21", seed});
        };
        reach(1, 100);
        QVERIFY(!reach(1, 500).isNewBest);
        QCOMPARE(reach(2, 300).rank, 2);
        QVERIFY(reach(2, 600).isNewBest);
        QCOMPARE(records.all().size(), 2U);
    }
};

LINKLEAP_SUITE(ArcadeTest)
#include "arcade_test.moc"
