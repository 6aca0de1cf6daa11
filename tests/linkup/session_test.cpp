#include "linkup/session/game_setup.h"
#include "linkup/session/session.h"
#include "support/manual_clock.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace std::chrono_literals;
using plain::boardOf;

namespace {

/// A session and its player, who runs the searches that the window would and keeps the records.
struct Table {
    ManualClock time;
    Records records;
    std::vector<PairRuling::Kind> refusals;
    Session session{time.clock, [this](const news::Any& news) {
                        if (const auto* win = std::get_if<news::Won>(&news)) {
                            records.add(win->result);
                        } else if (const auto* refusal = std::get_if<news::PairRefused>(&news)) {
                            refusals.push_back(refusal->ruling.kind);
                        }
                    }};

    Table(const Board& board, Pace pace) {
        session.start(freshGame({.board = board}, pace));
        if (session.isPaused()) {
            session.setPaused(false);
        }
    }

    void click(Point cell) { session.pick(*session.game().tileAt(cell)); }
    void take(Pair pair, Milliseconds after = {}) {
        time.time += after;
        click(pair.first);
        click(pair.second);
    }
    /// In a row of twins.
    void takePair(Coord number, Milliseconds after = {}) {
        take({{2 * number - 1, 1}, {2 * number, 1}}, after);
    }
    void decide() {
        Effort effort;
        session.learn(solveBoard(session.game().board(), effort));
    }
    void shuffle() {
        Effort effort;
        session.shuffle(reshuffle(session.game().board(), 1, effort));
    }
    void win(Milliseconds eachPair) {
        Effort effort;
        for (const Pair pair : solveBoard(session.game().board(), effort).moves) {
            take(pair, eachPair);
        }
    }
    const Record& onlyRecord() const { return records.all().at(0); }
};

Board rowOfTwins(int pairs) {
    Board board(2 * pairs, 1);
    for (const Point cell : board.bounds()) {
        board.set(cell, Cell::tile(board.lookFor(std::to_string((cell.x + 1) / 2))));
    }
    return board;
}

/// Taking the two A tiles at the top left loses, as it leaves the other two crossed with B.
Board trapBoard() {
    return boardOf("A A A B C C / . . B A D D");
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameWithHelpIsTimedAndRecordedOnce() {
        Table table(trapBoard(), Pace::Classic);
        Session& session = table.session;
        table.time.time += 1h; // before the first click, which starts the clock
        table.take({{1, 1}, {2, 1}});
        table.take({{3, 1}, {4, 2}}, 5s);
        QCOMPARE(table.refusals, std::vector{PairRuling::Kind::TooManySegments});
        table.decide();
        QVERIFY(!session.takeHint());

        table.shuffle();
        session.setPaused(true);
        table.time.time += 1h;
        session.setPaused(false);
        while (const auto hint = session.takeHint()) {
            QVERIFY(hint->keepsWin);
            QCOMPARE(session.takeHint()->pair, hint->pair); // at no further charge
            table.take(hint->pair, 2s);
        }
        QVERIFY(session.game().isWon() && !session.isClockRunning());
        QCOMPARE(session.tally().hints, 1 + 4);
        QCOMPARE(session.tally().shuffles, 1);

        session.undo();
        session.redo();
        const Category category{{}, Pace::Classic, 6, 2};
        QCOMPARE(table.records.all(), (std::vector<Record>{{category, true, 13s, 0, 1, 1, "2026-12-21"}}));
    }

    void picksSelectAndPauseForbidsThem() {
        Table table(boardOf("A B B A"), Pace::Classic);
        table.click({1, 1});
        table.click({2, 1});
        QCOMPARE(table.session.selected(), table.session.game().tileAt({2, 1}));
        table.session.setPaused(true);
        table.click({3, 1});
        QCOMPARE(table.session.game().step(), 0U);
        table.session.setPaused(false);
        table.session.setHeld(true);
        QVERIFY(!table.session.selected() && !table.session.mayMove());
        table.session.setHeld(false);
        table.take({{2, 1}, {3, 1}});
        QCOMPARE(table.session.game().board(), boardOf("A . . A"));
    }

    void starsFollowParAndHelp() {
        // Par for four tiles is 20 s, and the clock starts with the first pair.
        for (const auto& [taken, stars] : {std::pair(20'000ms, 3), std::pair(20'001ms, 2)}) {
            Table table(rowOfTwins(2), Pace::Classic);
            table.win(taken);
            QCOMPARE(table.onlyRecord().time, taken);
            QCOMPARE(table.onlyRecord().stars, stars);
        }
        Table coached(rowOfTwins(2), Pace::Classic);
        coached.session.setCoach(true);
        QVERIFY(!coached.session.tally().isHelped());
        coached.takePair(1);
        coached.session.setCoach(false);
        coached.session.restart();
        coached.win(1s);
        QCOMPARE(coached.onlyRecord().stars, 1);
    }

    void quickPairsBuildAComboThatLapses() {
        Table table(rowOfTwins(9), Pace::TimeAttack);
        int score = 0;
        Coord pair = 0;
        for (const auto& [after, combo] : {std::pair(1000ms, 1),
                                           {4000ms, 2},
                                           {500ms, 3},
                                           {500ms, 4},
                                           {500ms, 5},
                                           {500ms, 5},
                                           {4001ms, 1}}) {
            table.takePair(++pair, after);
            score += 10 * combo;
            QCOMPARE(table.session.tally().liveCombo(), combo);
            QCOMPARE(table.session.tally().score, score);
        }
        table.session.undo();
        table.session.redo();
        QCOMPARE(table.session.tally().score, 210);

        // Two more pairs fill the bar of 27.2 s, and each tenth of a second in it is a point.
        table.takePair(8);
        table.takePair(9);
        QCOMPARE(table.onlyRecord().score, 210 + 20 + 30 + 272);
    }

    void aTimeAttackRationsHelpAndEndsWithItsBar() {
        Table table(rowOfTwins(6), Pace::TimeAttack);
        Session& session = table.session;
        for (int hint = 0; hint < Tally::hintsInTimeAttack; ++hint) {
            table.take(session.takeHint()->pair);
        }
        QVERIFY(!session.takeHint());
        for (int shuffle = 0; shuffle < Tally::shufflesInTimeAttack + 1; ++shuffle) {
            table.shuffle();
        }
        QCOMPARE(session.game().step(), 3U + 2U);
        QVERIFY(!session.mayRewind() && !session.maySeeSolution());

        table.time.time += session.tally().timeLeft() - 1ms;
        session.tick();
        QVERIFY(!session.isOver());
        table.win(1ms); // its first click is too late, though no tick has said so
        QVERIFY(session.isOver() && !session.isClockRunning());
        QCOMPARE(session.game().tilesLeft(), 6);
        QVERIFY(table.records.all().empty());
    }

    void rewindGoesBackToBeforeTheLosingMove() {
        Table table(trapBoard(), Pace::Relaxed);
        table.take({{5, 1}, {6, 1}});
        table.take({{1, 1}, {2, 1}});
        table.take({{5, 2}, {6, 2}});
        Effort effort;
        table.session.rewind(findLastWinnable(table.session.game(), table.session.outlook(), effort));
        QCOMPARE(table.session.game().step(), 1U);
        QCOMPARE(table.session.verdict(), Verdict::Winnable);
        QVERIFY(table.session.tally().coached);
        table.session.redo();
        QCOMPARE(table.session.verdict(), Verdict::Unwinnable);
    }

    void aShownSolutionTakesTheBoardOverAndIsNeverRecorded() {
        Table table(rowOfTwins(3), Pace::Classic);
        Session& session = table.session;
        table.takePair(1);
        table.decide();
        session.showSolution();
        QVERIFY(!session.mayMove());
        session.stepSolutionBack();
        QCOMPARE(session.game().step(), 1U);
        session.stepSolutionForward();
        session.stepSolutionForward();
        QVERIFY(session.game().isWon());
        session.leaveSolution();
        QCOMPARE(session.game().step(), 1U);
        table.win(1s);
        QVERIFY(session.game().isWon() && table.records.all().empty());
        QCOMPARE(session.tally().stars(), 0);
    }

    void twoSessionsShareAClockAndNothingElse() {
        Table table(rowOfTwins(2), Pace::Classic);
        Session rival(table.time.clock);
        rival.start(table.session.saved());
        table.takePair(1);
        table.time.time += 3s;
        rival.pick(0);
        table.time.time += 4s;
        QCOMPARE(table.session.tally().elapsed, 7s);
        QCOMPARE(rival.tally().elapsed, 4s);
        QCOMPARE(rival.game().tilesLeft(), 4);
    }

    void aReplacedGameCanBeHadBackWithItsTime() {
        Table table(rowOfTwins(2), Pace::Classic);
        table.takePair(1);
        table.time.time += 9s;
        table.session.start(freshGame({.board = trapBoard()}, Pace::Classic));
        table.time.time += 1h;
        table.session.returnToPrevious();
        QCOMPARE(table.session.game().tilesLeft(), 2);
        QCOMPARE(table.session.tally().elapsed, 9s);
        QVERIFY(!table.session.hasPrevious());
    }

    void anOpenedBoardIsNoTimeAttackAndDealsAgainAsItsShape() {
        const GameSetup opened = GameSetup{.pace = Pace::TimeAttack}.opening(boardOf("A # A"));
        QCOMPARE(opened.pace, Pace::Classic);
        QCOMPARE(opened.requestAgain(1).shape, boardOf("? # ?"));
        QCOMPARE(opened.opening(boardOf("A ?")).requestAgain(1).shape, boardOf("A ?"));
    }
};

LINKLEAP_SUITE(SessionTest)
#include "session_test.moc"
