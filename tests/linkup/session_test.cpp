#include "formats/own/game_file.h"
#include "linkup/session/flowers.h"
#include "session_table.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace std::chrono_literals;
using plain::boardOf;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameWithHelpIsTimedAndRecordedOnce() {
        Table table(trapBoard(), Pace::Classic);
        Session& session = table.session;
        table.time.time += 3s; // the clock runs from when the board is shown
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
        const Origin free;
        const Category category{free, Pace::Classic, 6, 2, "", {}, 4, std::nullopt, false, session.deal()};
        QCOMPARE(table.records.all(),
                 (std::vector<Record>{{category, true, 16s, 0, 1, 1, "2026-12-21", session.deal()}}));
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
        // Par for four tiles is 20 s.
        for (const auto& [taken, stars] : {std::pair(20'000ms, 3), std::pair(20'001ms, 2)}) {
            Table table(rowOfTwins(2), Pace::Classic);
            table.time.time += taken;
            table.win(0s);
            QCOMPARE(table.onlyRecord().time, taken);
            QCOMPARE(table.onlyRecord().stars, stars);
        }
        Table coached(rowOfTwins(2), Pace::Classic);
        coached.session.setCoach(true);
        QVERIFY(!coached.session.tally().isHelped() && coached.session.coachWillMark());
        coached.takePair(1);
        QCOMPARE(coached.session.tally().help(), Help::Coach);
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

    void lookingAtATimedBoardIsNeverFree() {
        Table table(rowOfTwins(3), Pace::Classic);
        Session& session = table.session;
        const SavedGame fresh = session.saved();
        table.time.time += 30s;
        session.restart();
        QCOMPARE(session.tally().elapsed, 30s);
        table.time.time += 5s;
        session.start(fresh);
        QCOMPARE(session.tally().elapsed, 35s);

        table.takePair(1);
        session.restart();
        QCOMPARE(session.tally().elapsed, 0s);
        QCOMPARE(session.tally().attempt, 2);

        session.start(freshGame({.board = trapBoard()}, Pace::TimeAttack));
        table.time.time += 1h;
        QVERIFY(session.isPaused() && session.tally().elapsed == 0s);
    }

    void lookingBackEndsOnlyThePauseThatLookingAwayBegan() {
        Table table(rowOfTwins(2), Pace::Classic);
        table.session.lookAway();
        QVERIFY(table.session.isPaused());
        table.session.lookBack();
        QVERIFY(table.session.isClockRunning());
        table.session.setPaused(true);
        table.session.lookAway();
        table.session.lookBack();
        QVERIFY(table.session.isPaused());
    }

    void aHintIsPaidForOnceAndOnlyIfThereIsAPair() {
        Table stuck(boardOf("A B / B A"), Pace::TimeAttack);
        QVERIFY(!stuck.session.takeHint());
        stuck.decide();
        QVERIFY(!stuck.session.takeHint());
        QVERIFY(!stuck.session.tally().isHelped());

        Table table(rowOfTwins(5), Pace::TimeAttack);
        Session& session = table.session;
        table.take(session.takeHint()->pair);
        table.take(session.takeHint()->pair);
        const Pair last = session.takeHint()->pair;
        session.setPaused(true);
        session.setPaused(false);
        QCOMPARE(session.takeHint().value().pair, last);
        session.undo();
        QVERIFY(!session.mayHint());
        session.redo();
        table.open(readGame(writeGame(session.saved())));
        QCOMPARE(session.takeHint().value().pair, last);
        QCOMPARE(session.tally().hints, 3);
    }

    void beingStuckWithNoShuffleLeftEndsATimeAttackAtOnce() {
        for (const int shuffles : {1, 2}) {
            Table table;
            SavedGame saved = freshGame({.board = boardOf("A B C C / B A . .")}, Pace::TimeAttack);
            saved.tally.shuffles = shuffles;
            table.open(saved);
            table.take({{3, 1}, {4, 1}});
            const bool isLost = shuffles == Tally::shufflesInTimeAttack;
            QCOMPARE(table.session.isOver(), isLost);
            QCOMPARE(table.session.isClockRunning(), !isLost);
            QCOMPARE(table.all<news::Lost>().size(), isLost ? 1U : 0U);
            QCOMPARE(readGame(writeGame(table.session.saved())).isFinished(), isLost);
        }
    }

    void aTimeAttackTellsWhatEachPairEarnsAndWhenTimeIsLow() {
        Table table(rowOfTwins(5), Pace::TimeAttack); // a bar of 24 s
        table.takePair(2, 1s);
        table.takePair(1, 3s);
        const auto scores = table.all<news::Scored>();
        QCOMPARE(scores.size(), 2U);
        QCOMPARE(scores[0].pair, (Pair{{3, 1}, {4, 1}}));
        QCOMPARE(scores[0].reward.time, 1s);
        QCOMPARE(scores[1].reward.time, 2500ms);
        QCOMPARE(scores[1].reward.points, 20);
        table.time.time += 1s;
        QCOMPARE(table.session.tally().comboTimeLeft(), 3s);

        for (int second = 1; second <= 30; ++second) {
            table.time.time += 1s;
            table.session.tick();
            QCOMPARE(table.all<news::TimeLow>().size(), second < 13 ? 0U : 1U);
            QCOMPARE(table.all<news::Lost>().size(), second < 23 ? 0U : 1U);
        }
    }

    void eachMoveKeepsItsTimeAndTheGameItsDealNumber() {
        Table table;
        table.open(dealtGame({Board(4, 2, Cell::undealt()), 0xFFFF'FFFF'FFFF'FFF1U, 1}));
        table.take({{1, 1}, {2, 1}}, 1s);
        table.take({{3, 1}, {4, 1}}, 2s);
        table.session.undo();
        table.take({{1, 2}, {2, 2}}, 4s);
        const SavedGame read = readGame(writeGame(table.session.saved()));
        QCOMPARE(read.times, (std::vector<Milliseconds>{1s, 7s}));
        QCOMPARE(read.dealNumber, 0xFFFF'FFFF'FFFF'FFF1U);
        QCOMPARE(Category::of(read), Category::of(table.session.saved()));
    }

    void anyFlowerMatchesAnyFlowerInAWholeMahjongSet() {
        const GameSetup setup{.shape = Board(18, 8, Cell::undealt()), .flowersMatch = true};
        const SavedGame saved = dealtGame(setup.requestAgain(7));
        Board board = saved.game.start();
        QCOMPARE(board, dealtGame(setup.request(7)).game.start());
        QVERIFY(hasMatchingFlowers(readGame(writeGame(saved)).game.start()));
        QVERIFY(clearsBoard(board, saved.proofs.at(0)));
        QCOMPARE(std::ranges::count(board.faceCounts(), 4), 36);
        QCOMPARE(std::ranges::count(board.lookCounts(), 1), 8);
        QCOMPARE(board.faceOf(board.lookFor("5")), board.faceOf(board.lookFor("30")));
        QVERIFY(board.faceOf(board.lookFor("5")) != board.faceOf(board.lookFor("11")));

        const GameSetup handMade{.shape = boardOf("A ? ? A"), .flowersMatch = true};
        QCOMPARE(handMade.request(1).shape, handMade.shape);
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
