#include "board/view/play_board.h"
#include "design_window.h"
#include "designer/panels/face_palette.h"
#include "designer/shapes/new_design_dialog.h"
#include "formats/text/files.h"
#include "support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

using namespace linkleap;
using namespace Qt::StringLiterals;
using Mark = DesignCanvas::Mark;

class DesignDrawingTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void drawDealSaveReopenAndWin() {
        const QString path = scratchFile(u"mine.linkup"_s);
        Board dealt;
        {
            DesignWindow design;
            design.press(Qt::Key_R);
            dragCells(design.canvas, {2, 2}, {7, 5});
            auto* faces = design.mode.findChild<FacePalette*>();
            QTest::mouseClick(faces->viewport(), Qt::LeftButton, {},
                              faces->visualItemRect(faces->item(8)).center());
            clickCell(design.canvas, {2, 2});
            design.click("deal");
            design.settle();
            QCOMPARE(design.board().tileCount(), 24);
            QCOMPARE(design.board().undealtCount(), 0);
            QCOMPARE(design.board().label(design.board().at({2, 2}).face()), "9");
            QCOMPARE(design.text("verdict"), u"Winnable"_s);
            QVERIFY(design.text("detail").contains(u"random play"));

            design.willChooseFile(path);
            design.press(Qt::Key_S, Qt::ControlModifier);
            EVENTUALLY_VERIFY(!design.mode.isWindowModified());
            dealt = design.board();
        }
        DesignWindow design;
        QVERIFY(design.open(readFile(path), path));
        QVERIFY(design.board() == dealt);
        design.press(Qt::Key_F5);
        auto* table = design.mode.findChild<PlayBoard*>();
        QVERIFY(table->isVisible());
        Effort effort;
        for (const auto& [first, second] : solveBoard(dealt, effort).moves) {
            clickCell(*table, first);
            clickCell(*table, second);
        }
        QVERIFY(table->game().isWon());
        design.press(Qt::Key_Return);
        design.settle();
        QVERIFY(design.canvas.isVisible() && design.board() == dealt && !design.mode.isWindowModified());
        QVERIFY(design.text("detail").contains(u"You proved it"));
    }

    void eachStrokeIsOneUndoStep() {
        DesignWindow design;
        design.load("..../..../....");
        design.press(Qt::Key_M);
        dragCells(design.canvas, {1, 1}, {1, 3});
        QCOMPARE(design.rows(), "?..?/?..?/?..?");
        design.press(Qt::Key_W);
        design.press(Qt::Key_F);
        clickCell(design.canvas, {2, 2});
        design.press(Qt::Key_L);
        dragCells(design.canvas, {1, 1}, {2, 2}, Qt::RightButton);
        QCOMPARE(design.rows(), ".##./?..?/?##?");
        QCOMPARE(design.mode.document().history().count(), 3);
        design.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(design.rows(), "?##?/?##?/?##?");
        design.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(design.rows(), ".##./?..?/?##?");
    }

    void aStrokeSurvivesInterruptions() {
        DesignWindow design;
        design.load("..../....");
        const auto startStroke = [&] {
            QTest::mousePress(&design.canvas, Qt::LeftButton, {}, pixelOf(design.canvas, {1, 1}));
            QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {2, 1}));
        };
        const auto endStroke = [&] {
            QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {4, 2}));
            QTest::mouseRelease(&design.canvas, Qt::LeftButton, {}, pixelOf(design.canvas, {4, 2}));
        };
        startStroke();
        QCOMPARE(design.canvas.board().tileCount(), 2);
        design.press(Qt::Key_Escape);
        endStroke();
        QCOMPARE(design.canvas.board().tileCount(), 0);
        startStroke();
        design.press(Qt::Key_X);
        endStroke();
        QCOMPARE(design.board().tileCount(), 2);
        QVERIFY(design.board().at({4, 1}).isUndealt());
    }

    void drawsByKeyboardAlone() {
        DesignWindow design;
        design.load("..../..../....");
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_R, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_S, Qt::Key_Return, Qt::Key_Left, Qt::Key_Return,
                                  Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            design.press(key);
        }
        QCOMPARE(design.rows(), "##../..../.##.");
    }

    void movesCopiesAndPastes() {
        DesignWindow design;
        design.load("AB.#../......");
        design.press(Qt::Key_S);
        dragCells(design.canvas, {1, 1}, {2, 1});
        dragCells(design.canvas, {1, 1}, {3, 1});
        QCOMPARE(design.rows(), "..AB../......");
        dragCells(design.canvas, {3, 1}, {5, 1});
        design.press(Qt::Key_X);
        QCOMPARE(design.rows(), "...#BA/......");
        design.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"B\tA\n"_s);
        QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {2, 2}));
        design.press(Qt::Key_V, Qt::ControlModifier);
        design.settle();
        QCOMPARE(design.rows(), "...#BA/.BA...");
        design.press(Qt::Key_Delete);
        QCOMPARE(design.rows(), "...#BA/......");
    }

    void editsNameSizeAndRules() {
        DesignWindow design;
        design.load("..AA");
        design.child<QLineEdit>("name").setFocus();
        QTest::keyClicks(&design.child<QLineEdit>("name"), u"<b>Wall of fame "_s);
        QCOMPARE(design.board().name, "<b>Wall of fame");
        QCOMPARE(design.mode.document().history().count(), 1);
        design.press(Qt::Key_Return);
        QVERIFY(design.canvas.hasFocus());
        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(&design.child<QSpinBox>("width"), Qt::Key_Down);
        }
        QCOMPARE(design.rows(), "AA");
        QCOMPARE(design.child<QSpinBox>("width").value(), 2);
        QTest::keyClick(&design.child<QComboBox>("gravity"), Qt::Key_Down);
        QCOMPARE(design.board().rules.gravity, Gravity::Down);
        design.mode.document().history().setIndex(0);
        QCOMPARE(design.child<QComboBox>("gravity").currentIndex(), 0);
        QVERIFY(design.child<QLineEdit>("name").text().isEmpty() && !design.mode.isWindowModified());
    }

    void marksWhatIsWrongAndFixesOddCounts() {
        DesignWindow design;
        design.load("AAAB/CC..");
        QCOMPARE(design.canvas.markAt({4, 1}), Mark::OddCount);
        QCOMPARE(design.canvas.markAt({1, 2}), Mark::None);
        const Board odd = design.board();
        design.click("fix");
        QVERIFY(design.board() == odd); // the search runs in the background
        design.settle();
        QCOMPARE(design.text("verdict"), u"Winnable"_s);
        QCOMPARE(design.canvas.markAt({4, 1}), Mark::None);

        design.load("AB/BA");
        QCOMPARE(design.text("verdict"), u"Unwinnable"_s);
        QCOMPARE(design.canvas.markAt({1, 1}), Mark::Stuck);
        design.load("segments: 1/A./.A");
        QCOMPARE(design.canvas.markAt({2, 2}), Mark::NeverLinkable);
    }

    void dealsAgainAroundFacesPlacedByHand() {
        DesignWindow design;
        design.load("A?????#/??????./?????A.");
        for (int deal = 0; deal < 2; ++deal) {
            design.press(Qt::Key_D);
            QVERIFY(!design.solver.isIdle());
            design.settle();
            QVERIFY(design.rows().startsWith('A') && design.rows().endsWith("A."));
            QCOMPARE(design.board().undealtCount(), 0);
        }
    }

    void probesLinks() {
        DesignWindow design;
        design.load("AB/CD");
        design.press(Qt::Key_P);
        clickCell(design.canvas, {1, 1});
        design.settle();
        const ProbeTool& probe = design.mode.editor().probe();
        QCOMPARE(probe.field()->at({2, 0}), 2);
        QCOMPARE(probe.field()->at({2, 2}), 4);
        clickCell(design.canvas, {2, 2});
        design.settle();
        QCOMPARE(design.text("status"), u"The best link has 3 turns, but the rules allow 2."_s);
        QTest::keyClick(&design.child<QComboBox>("border"), Qt::Key_Down);
        design.settle();
        QVERIFY(!probe.answer()->route);
    }

    void startsFromATemplateOrTheGame() {
        DesignWindow design;
        design.mode.setGameSource([] { return readBoard("AB\nAB").board; });
        const auto choose = [&](Qt::Key key) {
            design.press(Qt::Key_N, Qt::ControlModifier);
            auto* dialog = qobject_cast<NewDesignDialog*>(QApplication::activeModalWidget());
            QVERIFY(becomesActive(*dialog));
            QTest::keyClick(dialog->focusWidget(), key);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        };
        choose(Qt::Key_Right);
        QCOMPARE(design.board().undealtCount(), 140);
        choose(Qt::Key_G);
        QCOMPARE(design.rows(), "AB/AB");
    }
};

LINKLEAP_SUITE(DesignDrawingTest)
#include "design_drawing_test.moc"
