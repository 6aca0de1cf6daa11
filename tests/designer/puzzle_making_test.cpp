#include "board/view/solution_player.h"
#include "design_window.h"
#include "designer/panels/deal_panel.h"
#include "designer/test_play_page.h"
#include "shell/settings.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QComboBox>
#include <QSignalSpy>
#include <QSpinBox>

using namespace linkleap;
using namespace Qt::StringLiterals;

class PuzzleMakingTest : public GuiTest {
    Q_OBJECT

    /// The two A on the right link, and the other two are then locked in with the B.
    static constexpr const char* trap = "AB../BAAA";

    static void take(PlayBoard& table, Point first, Point second) {
        clickCell(table, first);
        clickCell(table, second);
    }

private slots:
    void init() { startAfresh(); }

    void countsSolutionsAndMarksLosingMoves() {
        DesignWindow design;
        design.load("AA/AA");
        QCOMPARE(design.text("survey"), u"Exactly 2 solutions. No first move loses."_s);
        design.load(trap);
        QCOMPARE(design.canvas.losingLinks().size(), 1U);
        design.child<QAbstractButton>("losing").setFocus();
        design.press(Qt::Key_Space);
        QVERIFY(design.canvas.losingLinks().empty());

        design.click("solution");
        EVENTUALLY_VERIFY(design.mode.findChild<SolutionPlayer*>()->isVisible());
        design.press(Qt::Key_Escape);
        QVERIFY(design.canvas.isVisible() && !design.mode.findChild<SolutionPlayer*>()->isRunning());
    }

    void playsTheSolutionWhichIsNoWinOfTheUsers() {
        Background solver;
        TestPlayPage page(solver);
        QVERIFY(showAndActivate(page, {1024, 600}));
        const QSignalSpy won(&page, &TestPlayPage::won);
        for (const char* rows : {"A B . ./B A A A", "? ?/? ?"}) {
            page.startSolution({plain::boardOf(rows)});
            EVENTUALLY_VERIFY(page.findChild<SolutionPlayer*>()->isRunning());
            EVENTUALLY_VERIFY(page.playBoard().game().isWon());
        }
        QCOMPARE(won.count(), 0);
    }

    void testPlayHasTheHintAndTheCoach() {
        DesignWindow design;
        design.load(trap);
        design.press(Qt::Key_F5);
        PlayBoard& table = design.mode.findChild<TestPlayPage*>()->playBoard();
        design.press(Qt::Key_C);
        take(table, {3, 2}, {4, 2});
        EVENTUALLY_COMPARE(design.text("testIndication"), u"Cannot be won"_s);
        design.settle();
        design.press(Qt::Key_Z, Qt::ControlModifier);
        while (!table.game().isWon()) {
            design.press(Qt::Key_H);
            EVENTUALLY_VERIFY(table.remark().has_value());
            const std::vector<Point> pair = table.remark()->tiles;
            take(table, pair[0], pair[1]);
        }
        QVERIFY(design.mode.editor().analysis().wasWonInPlay());
    }

    void aWinAfterAShuffleProvesNothing() {
        settings::animation.set(AnimationSpeed::None); // the shuffled tiles are in place at once
        DesignWindow design;
        design.load("AB/BA");
        design.press(Qt::Key_F5);
        design.settle();
        design.press(Qt::Key_Return); // the card offers a shuffle first
        design.settle();
        PlayBoard& table = design.mode.findChild<TestPlayPage*>()->playBoard();
        for (int move = 0; move < 2; ++move) {
            const Pair pair = plain::removablePairs(table.game().board()).at(0);
            take(table, pair.first, pair.second);
        }
        QVERIFY(table.game().isWon());
        QCOMPARE(design.mode.editor().analysis().result().verdict, Verdict::Unwinnable);
    }

    void dealingAgainKeepsTheWords() {
        DesignWindow design;
        Board words = plain::boardOf("cat chat dog chien/fox fox owl owl");
        words.setMatches({{"cat", "chat"}, {"dog", "chien"}});
        design.mode.document().replace(words);
        design.click("deal");
        design.settle();
        QVERIFY(design.board() != words);
        QCOMPARE(design.board().labels(), words.labels());
        QCOMPARE(design.board().lookCounts(), words.lookCounts());

        design.load("cat dog");
        const QSignalSpy failed(&design.mode.editor().dealer(), &DealPanel::failed);
        design.click("deal");
        design.settle();
        QCOMPARE(failed.count(), 1);
        QCOMPARE(gridOf(design.board()), "cat dog");
    }

    void easierSaysTheLuckOrThatNoneWasFound() {
        DesignWindow design;
        const QSignalSpy failed(&design.mode.editor().dealer(), &DealPanel::failed);
        design.load("AB/BA");
        design.click("easier");
        design.settle();
        QCOMPARE(design.text("status"), u"Random play won 0.0% of games before, and wins 100.0% now."_s);
        design.click("easier");
        design.settle();
        QCOMPARE(failed.count(), 1);
        QVERIFY(failed.first().first().toString().startsWith(u"No easier deal"));
    }

    void aShapeKeepsHowItIsDealt() {
        DesignWindow design;
        design.load("? ? ? ?/? ? ? ?");
        QTest::keyClick(&design.child<QComboBox>("difficulty"), Qt::Key_Down);
        QTest::keyClick(&design.child<QSpinBox>("faceCount"), Qt::Key_Up);
        QVERIFY(design.board().dealing == (DealChoices{1, Difficulty::Easy}));
        design.click("deal");
        design.settle();
        QCOMPARE(design.rows(), "1111/1111");
        QVERIFY(writeBoard(design.board()).startsWith("linkleap board 1"));
        design.mode.document().history().setIndex(0);
        QCOMPARE(design.child<QComboBox>("difficulty").currentIndex(), 0);
        QCOMPARE(design.child<QSpinBox>("faceCount").value(), 0);
        QVERIFY(design.board().dealing == DealChoices());
    }

    void theMirrorFollowsAMovedSelection() {
        DesignWindow design;
        design.load("A#...B/......");
        design.press(Qt::Key_M);
        design.press(Qt::Key_S);
        dragCells(design.canvas, {1, 1}, {2, 1});
        clickCell(design.canvas, {1, 1});
        QCOMPARE(design.rows(), "A#...B/......");
        dragCells(design.canvas, {1, 1}, {2, 2});
        QCOMPARE(design.rows(), "....../.A##B.");
        dragCells(design.canvas, {2, 2}, {1, 1});
        QCOMPARE(design.rows(), "A#...B/......");
    }
};

LINKLEAP_SUITE(PuzzleMakingTest)
#include "puzzle_making_test.moc"
