#include "design_window.h"
#include "designer/words/word_table.h"
#include "linkup/rules/marks.h"
#include "support/suite.h"

#include <QClipboard>

using namespace linkleap;
using namespace Qt::StringLiterals;

class DesignMarksTest : public GuiTest {
    Q_OBJECT

    static QByteArray marksOf(const Board& board) {
        QByteArrayList lines = writeBoard(board).split('\n');
        lines.removeIf([](const QByteArray& line) {
            return !line.startsWith("ice") && !line.startsWith("lock") && !line.startsWith("hidden");
        });
        return lines.join('/');
    }

private slots:
    void init() { startAfresh(); }

    void aStrokePutsAMarkOnAndAnotherTakesItOff() {
        DesignWindow design;
        design.load("? ? ? ?/? . # ?");
        design.press(Qt::Key_C);
        dragCells(design.canvas, {1, 2}, {4, 2});
        design.press(Qt::Key_N);
        dragCells(design.canvas, {1, 1}, {3, 1});
        dragCells(design.canvas, {3, 1}, {4, 1});
        design.press(Qt::Key_K);
        clickCell(design.canvas, {2, 1});
        QCOMPARE(marksOf(design.board()), "ice: 1,2 4,2/lock: key 2,1/hidden: 1,1 2,1");
        QCOMPARE(gridOf(design.board()), "? ? ? ?/? . # ?");
        QCOMPARE(design.canvas.describeCell({2, 1}),
                 u"tile to be dealt, face down, locked, column 2, row 1"_s);

        design.press(Qt::Key_D);
        design.settle();
        QCOMPARE(design.board().undealtCount(), 0);
        QCOMPARE(keysInPlay(design.board()).size(), 1);
        design.press(Qt::Key_X);
        QCOMPARE(marksOf(design.board()), "ice: 1,2 4,2/lock: key 3,1/hidden: 3,1 4,1");
        design.press(Qt::Key_E);
        clickCell(design.canvas, {3, 1});
        QCOMPARE(marksOf(design.board()), "ice: 1,2 4,2/hidden: 4,1");
    }

    void onADealtBoardTheFirstClickChoosesTheKey() {
        DesignWindow design;
        design.load("A A B B C C");
        design.press(Qt::Key_K);
        clickCell(design.canvas, {1, 1});
        dragCells(design.canvas, {2, 1}, {4, 1});
        QTest::mouseClick(&design.canvas, Qt::LeftButton, Qt::ControlModifier,
                          pixelOf(design.canvas, {5, 1}));
        clickCell(design.canvas, {1, 1});
        QCOMPARE(marksOf(design.board()), "lock: A 3,1 4,1/lock: C 1,1");
    }

    void movedAndPastedCellsKeepTheirMarks() {
        DesignWindow design;
        QVERIFY(design.open("linkleap board 3\nice: 1,1\nlock: B 2,1\n\nA A B B\n. . . ."));
        design.press(Qt::Key_S);
        dragCells(design.canvas, {1, 1}, {4, 1});
        dragCells(design.canvas, {2, 1}, {2, 2});
        QCOMPARE(marksOf(design.board()), "ice: 1,2/lock: B 2,2");
        design.press(Qt::Key_C, Qt::ControlModifier);
        design.load("C . . C");
        design.press(Qt::Key_V, Qt::ControlModifier);
        design.settle();
        QCOMPARE(marksOf(design.board()), "ice: 1,1/lock: B 2,1");
    }

    void noIceIsPaintedUnderGravity() {
        DesignWindow design;
        QVERIFY(design.open("linkleap board 1\ngravity: down\n\nA A"));
        design.press(Qt::Key_C);
        clickCell(design.canvas, {1, 1});
        QVERIFY(!design.board().mayHaveMarks() && design.canvas.hint().contains(u"Gravity"));
    }

    void gravityCannotMeltIce() {
        DesignWindow design;
        QVERIFY(design.open("linkleap board 3\nice: 1,1\n\nA A"));
        QVERIFY(!design.child<QWidget>("gravity").isEnabled());
        design.press(Qt::Key_C);
        clickCell(design.canvas, {1, 1});
        QVERIFY(design.child<QWidget>("gravity").isEnabled());
    }

    void anotherBoardPutsAMarksBrushDown() {
        DesignWindow design;
        design.press(Qt::Key_K);
        QVERIFY(design.open("A A") && !design.mode.editor().paint().ink().isMark());
    }

    void numbersThatComeOnceArePastedAsCells() {
        DesignWindow design;
        QGuiApplication::clipboard()->setText(u"1 4 7 10\n12 9 2 5\n3 6 11 8\n"_s);
        design.press(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_COMPARE(design.board().tileCount(), 12);
    }

    void aLessonBecomesAMemoryGame() {
        DesignWindow design;
        design.press(Qt::Key_L, Qt::ControlModifier);
        QString list;
        for (int row = 0; row < 14; ++row) {
            list += u"word%1,词%1\n"_s.arg(row);
        }
        QGuiApplication::clipboard()->setText(list);
        QTest::keyClick(design.mode.findChild<WordTable*>(), Qt::Key_V, Qt::ControlModifier);
        design.settle();
        QTest::keyClick(&design.child<QWidget>("listHidesAll"), Qt::Key_Space);
        design.click("makeBoard");
        design.settle();
        const Pack lesson = design.mode.document().design().finished();
        QCOMPARE(lesson.levels.size(), 2);
        QVERIFY(lesson.levels[0].board.hidesAll && lesson.levels[1].board.hidesAll);
        QTest::keyClick(&design.child<QWidget>("hidesAll"), Qt::Key_Space);
        QCOMPARE(marksOf(design.board()), "");
    }
};

LINKLEAP_SUITE(DesignMarksTest)
#include "design_marks_test.moc"
