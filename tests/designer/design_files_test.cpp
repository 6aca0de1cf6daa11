#include "board/board_library.h"
#include "design_window.h"
#include "designer/board_picture.h"
#include "designer/judge_view.h"
#include "formats/files.h"
#include "formats/share_code.h"
#include "support/suite.h"

#include <QBuffer>
#include <QClipboard>
#include <QListView>
#include <QMimeData>
#include <QSignalSpy>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

void trigger(const DesignMode& mode, const QString& text) {
    const auto action = std::ranges::find_if(
        mode.fileActions(), [&](const QAction* each) { return each->text().remove(u'&').startsWith(text); });
    QVERIFY(action != mode.fileActions().end());
    (*action)->trigger();
}

void paste(DesignWindow& design, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    design.press(Qt::Key_V, Qt::ControlModifier);
}

QString dismissProblem() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    return box != nullptr && box->close() ? box->text() : QString();
}

} // namespace

class DesignFilesTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void asksBeforeDroppingChanges() {
        DesignWindow design;
        clickCell(design.canvas, {1, 1});
        design.willAnswer(QMessageBox::Cancel);
        QVERIFY(!design.mode.open("AA", {}));
        design.willAnswer(QMessageBox::Cancel);
        QVERIFY(!design.mode.prepareToClose());
        QCOMPARE(design.board().tileCount(), 1);

        const QSignalSpy used(&design.mode, &Mode::fileUsed);
        design.willAnswer(QMessageBox::Save);
        design.willChooseFile(scratchFile(u"kept"_s));
        QVERIFY(design.mode.open("AA", {}));
        QCOMPARE(design.rows(), "AA");
        QCOMPARE(myBoards(), QStringList{scratchFile(u"kept.linkup"_s)});
        QCOMPARE(readBoard(readFile(myBoards().first())).board.tileCount(), 1);
        QCOMPARE(used.count(), 1);
    }

    void aBadFileLeavesTheDesign() {
        DesignWindow design;
        clickCell(design.canvas, {1, 1});
        QVERIFY_THROWS_EXCEPTION(InputError, design.mode.open("3 1\nX X\n1 1 2 1\n", {}));
        paste(design, u"A B\nB A\nC\n"_s);
        QVERIFY(dismissProblem().contains(u":3: rows of unequal length"));
        QVERIFY(design.canvas.isVisible() && design.board().tileCount() == 1);
    }

    void aFailedSaveKeepsTheChanges() {
        DesignWindow design;
        design.mode.open("linkleap board 1\nA A", scratchFile(u"gone/board.linkup"_s));
        clickCell(design.canvas, {1, 1});
        design.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(dismissProblem().contains(u"could not be saved"));
        QVERIFY(design.mode.isWindowModified() && myBoards().isEmpty());
    }

    void anImportIsNeverOverwritten() {
        DesignWindow design;
        design.mode.open("My sheet,\nA,A\n", scratchFile(u"sheet.csv"_s));
        QVERIFY(design.mode.document().path().isEmpty());
        QVERIFY(design.text("status").contains(u"taken as the board's name"));
    }

    void recoversAnUnsavedDesign() {
        const QString path = scratchFile(u"100% 猫.linkup"_s);
        {
            DesignWindow crashed;
            crashed.mode.open("linkleap board 1\nA A .", path);
            crashed.press(Qt::Key_W);
            clickCell(crashed.canvas, {3, 1});
        }
        {
            DesignWindow design;
            QCOMPARE(design.rows(), "AA#");
            QCOMPARE(design.mode.document().path(), path);
            design.willAnswer(QMessageBox::Discard);
            QVERIFY(design.mode.prepareToClose());
        }
        QCOMPARE(DesignWindow().board().tileCount(), 0);
    }

    void pastesSpreadsheetCellsAndCodes() {
        DesignWindow design;
        paste(design, u"猫\t\t猫\r\n#\t?\t?\r\n"_s);
        QCOMPARE(design.rows(), "猫.猫/#??");
        QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {1, 2}));
        paste(design, u"A\tA\n"_s);
        QCOMPARE(design.rows(), "猫.猫/AA?");

        auto* column = new QMimeData;
        column->setText(u"cat\ndog\n"_s);
        column->setHtml(u"<table><tr><td>cat</td></tr><tr><td>dog</td></tr></table>"_s);
        QGuiApplication::clipboard()->setMimeData(column);
        design.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(design.rows(), "cat.猫/dogA?");

        const Board shared = design.board();
        design.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        design.press(Qt::Key_Z);
        design.willAnswer(QMessageBox::Discard);
        paste(design, u"Try this: "_s + QGuiApplication::clipboard()->text());
        QVERIFY(design.board() == shared);
    }

    void aPictureCarriesItsBoard() {
        DesignWindow design;
        design.load("name: <i>Cats/gravity: up/猫 ? #/猫 ? .");
        const Board board = design.board();
        design.willChooseFile(scratchFile(u"cats.png"_s));
        trigger(design.mode, u"Save Picture"_s);
        design.load("AA");
        QVERIFY(design.mode.open(readFile(scratchFile(u"cats.png"_s)), {}));
        QVERIFY(design.board() == board);

        QBuffer stripped;
        drawBoardPicture(board).save(&stripped, "png");
        QVERIFY_THROWS_EXCEPTION(InputError, readBoardPicture(stripped.data()));
    }

    void exportsAJudgeInput() {
        DesignWindow design;
        design.load("A.A/#..");
        design.willChooseFile(scratchFile(u"out.in"_s));
        trigger(design.mode, u"Export as POJ"_s);
        QCOMPARE(readFile(scratchFile(u"out.in"_s)), "3 2\nX X\nX  \n1 1 3 1\n0 0 0 0\n0 0\n");
    }

    void listsAndDrawsAJudgeInput() {
        DesignWindow design;
        design.mode.open(
            "3 3\nXXX\nXXX\nXXX\n1 1 3 3\n1 1 2 2\n0 0 0 0\n2000 1\nX X\n1 1 3 1\n0 0 0 0\n0 0\n", {});
        design.settle();
        auto& pairs = design.child<QListView>("pairs");
        const auto* view = design.mode.findChild<JudgeView*>();
        QCOMPARE(pairs.model()->index(0, 0).data().toString(), u"Pair 1 · 1,1 to 3,3 · 4 segments"_s);
        QCOMPARE(view->answer()->route->end(), (Point{3, 3}));
        design.press(Qt::Key_Down);
        design.settle();
        QVERIFY(!view->answer()->route && pairs.currentIndex().data().toString().endsWith(u"No link"));

        QTest::keyClick(&design.child<QListView>("boards"), Qt::Key_Down);
        design.settle();
        QCOMPARE(view->answer()->route->moveCount(), 1);
        QVERIFY(!design.child<QAbstractButton>("editJudgeBoard").isEnabled());
        QTest::keyClick(&design.child<QListView>("boards"), Qt::Key_Up);
        design.click("editJudgeBoard");
        QVERIFY(design.canvas.isVisible() && design.board().undealtCount() == 9);
    }
};

LINKLEAP_SUITE(DesignFilesTest)
#include "design_files_test.moc"
