#include "design_window.h"
#include "designer/design_files.h"
#include "designer/judge/judge_view.h"
#include "formats/text/files.h"
#include "store/file_lists.h"
#include "support/screen_reader.h"
#include "support/suite.h"

#include <QClipboard>
#include <QListView>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

void paste(DesignWindow& design, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    design.press(Qt::Key_V, Qt::ControlModifier);
    design.settle();
}

QString dismissProblem() {
    QMessageBox* box = nullptr;
    const bool shows = eventually([&] {
        box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box != nullptr;
    });
    return shows && box->close() ? box->text() : QString();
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
        QVERIFY(!design.open("AA"));
        design.willAnswer(QMessageBox::Cancel);
        QVERIFY(!design.mode.prepareToClose());
        QCOMPARE(design.board().tileCount(), 1);

        const QSignalSpy used(&design.mode, &Mode::fileUsed);
        design.willAnswer(QMessageBox::Save);
        design.willChooseFile(scratchFile(u"kept"_s));
        QVERIFY(design.open("AA"));
        QCOMPARE(design.rows(), "AA");
        QCOMPARE(myBoards(), QStringList{scratchFile(u"kept.linkup"_s)});
        QCOMPARE(readBoard(readFile(myBoards().first())).board.tileCount(), 1);
        QCOMPARE(used.count(), 1);
    }

    void aBadFileLeavesTheDesign() {
        DesignWindow design;
        clickCell(design.canvas, {1, 1});
        paste(design, u"3 1\nX X\n1 1 2 1\n"_s);
        QVERIFY(dismissProblem().contains(u":3: there is no tile"));
        QVERIFY(design.canvas.isVisible() && design.board().tileCount() == 1);
    }

    void aFailedSaveKeepsTheChanges() {
        DesignWindow design;
        design.open("linkleap board 1\nA A", scratchFile(u"gone/board.linkup"_s));
        clickCell(design.canvas, {1, 1});
        design.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(dismissProblem().contains(u"could not be saved"));
        QVERIFY(design.mode.isWindowModified() && myBoards().isEmpty());
    }

    void anEditDuringASaveStaysUnsaved() {
        const QString path = scratchFile(u"board.linkup"_s);
        DesignWindow design;
        design.open("linkleap board 1\nA A . .", path);
        const QSignalSpy saved(&design.mode, &Mode::fileUsed);
        clickCell(design.canvas, {3, 1});
        // The save is reported through the event loop, which does not run between these two.
        trigger(design.mode, u"Save"_s);
        design.mode.document().edit(readBoard("AA??").board, {});
        EVENTUALLY_COMPARE(saved.count(), 1);
        QCOMPARE(gridOf(readBoard(readFile(path)).board), "A A ? .");
        QVERIFY(design.mode.isWindowModified());

        trigger(design.mode, u"Save"_s);
        QVERIFY(design.mode.prepareToClose());
        QCOMPARE(gridOf(readBoard(readFile(path)).board), "A A ? ?");
    }

    void aNameWithoutItsSuffixOverwritesNothingUnasked() {
        const QString path = scratchFile(u"castle.linkup"_s);
        QVERIFY(!writeFile(path, "old"));
        DesignWindow design;
        design.load("AA");
        bool wasAsked = false;
        design.willChooseFile(scratchFile(u"castle"_s));
        design.whenAsked<QMessageBox>([&](QMessageBox& box) {
            wasAsked = readFile(path) == "old";
            box.button(QMessageBox::Yes)->click();
        });
        trigger(design.mode, u"Save As"_s);
        EVENTUALLY_COMPARE(design.mode.document().path(), path);
        QVERIFY(wasAsked && readBoard(readFile(path)).board == design.board());
    }

    void savingKeepsCommentsWhereTheyWere() {
        const QString path = scratchFile(u"noted.linkup"_s);
        QVERIFY(!writeFile(path, "// By 李\r\nlinkleap board 2\r\n// gone\r\nfaces: 2\r\n// harder\r\n"
                                 "segments: 2\r\n// top\r\nA A .\r\n  // bottom\r\nB B .\r\n// end"));
        DesignWindow design;
        design.open(readFile(path), path);
        design.mode.document().edit(readBoard("AA#\nBB.").board, {});
        const QByteArray expected =
            "// By 李\nlinkleap board 1\n// harder\nsegments: 3\nborder: open\ngravity: none\n"
            "\n// gone\n// top\nA A #\n  // bottom\nB B .\n// end\n";
        design.press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_COMPARE(readFile(path), expected);

        design.willChooseFile(scratchFile(u"Unit 3.2"_s));
        trigger(design.mode, u"Save As"_s);
        EVENTUALLY_COMPARE(design.mode.document().path(), scratchFile(u"Unit 3.2.linkup"_s));
        QCOMPARE(readFile(design.mode.document().path()), expected);
    }

    void savingAsksBeforeItReplacesAnotherList() {
        const QString path = scratchFile(u"unit 1.linkup"_s);
        const QByteArray first = "linkleap board 3\npair: hot cold\npair: up down\nhot cold up down";
        QVERIFY(!writeFile(path, first));
        DesignWindow design;
        design.open(first, path);
        design.mode.document().edit(readBoard("linkleap board 3\npair: cat 猫\ncat 猫").board, {});
        design.willChooseFile(scratchFile(u"unit 2"_s));
        design.press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_COMPARE(design.mode.document().path(), scratchFile(u"unit 2.linkup"_s));
        QCOMPARE(readFile(path), first);

        design.mode.document().edit(
            readBoard("linkleap board 3\npair: cat 猫\npair: dog 狗\ncat 猫 dog 狗").board, {});
        design.press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_VERIFY(readFile(scratchFile(u"unit 2.linkup"_s)).contains("dog"));
    }

    void speaksNoticesAndNewHintsButNotADrag() {
        DesignWindow design;
        const ScreenReader reader;
        const auto news = [] {
            QCoreApplication::processEvents();
            return std::exchange(ScreenReader::heard, {}).filter(u"news: "_s);
        };
        design.press(Qt::Key_R);
        news();
        design.mode.editor().notice(u"Saved."_s);
        QCOMPARE(news(), QStringList{u"news: Saved."_s});

        // The press takes the notice away, and the status line then shows the rectangle's size.
        QTest::mousePress(&design.canvas, Qt::LeftButton, {}, pixelOf(design.canvas, {1, 1}));
        QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {3, 2}));
        QCOMPARE(design.text("status"), u"3 × 2"_s);
        QCOMPARE(news(), QStringList());
        QTest::mouseRelease(&design.canvas, Qt::LeftButton, {}, pixelOf(design.canvas, {3, 2}));
        QCOMPARE(news(), QStringList());

        design.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(news().filter(u"14 × 10 selected"_s).size(), 1);
    }

    void anImportIsNeverOverwritten() {
        DesignWindow design;
        design.open("My sheet,\nA,A\n", scratchFile(u"sheet.csv"_s));
        QVERIFY(design.mode.document().path().isEmpty());
        QCOMPARE(design.board().name, "My sheet");
    }

    void recoversAnUnsavedDesign() {
        const QString path = scratchFile(u"100% 猫.linkup"_s);
        {
            DesignWindow crashed;
            crashed.open("linkleap board 1\nA A .", path);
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

    void theLastDesignComesBackAsItsFileNowIs() {
        const QString path = scratchFile(u"board.linkup"_s);
        QVERIFY(!writeFile(path, "linkleap board 1\nA A ."));
        {
            DesignWindow design;
            design.open(readFile(path), path);
            clickCell(design.canvas, {3, 1});
            design.willAnswer(QMessageBox::Discard);
            QVERIFY(design.mode.prepareToClose());
        }
        QVERIFY(!DesignFiles::hasWorkToRecover());
        QCOMPARE(DesignWindow().rows(), "AA.");
        QVERIFY(!writeFile(path, "linkleap board 1\nB B"));
        {
            DesignWindow design;
            QCOMPARE(design.rows(), "BB");
            QVERIFY(design.mode.document().path() == path && !design.mode.isWindowModified());
            QVERIFY(design.mode.prepareToReopen());
        }
        QVERIFY(!DesignFiles::hasWorkToRecover() && QFile::remove(path));
        DesignWindow design;
        QCOMPARE(design.rows(), "BB");
        QVERIFY(design.mode.document().path().isEmpty());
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
        design.settle();
        QCOMPARE(design.rows(), "cat.猫/dogA?");

        const Board shared = design.board();
        design.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        design.press(Qt::Key_Z);
        design.willAnswer(QMessageBox::Discard);
        paste(design, u"Try this: "_s + QGuiApplication::clipboard()->text());
        QVERIFY(design.board() == shared);
    }

    void listsAndDrawsAJudgeInput() {
        DesignWindow design;
        paste(design,
              u"3 3\nXXX\nXXX\nXXX\n1 1 3 3\n1 1 2 2\n0 0 0 0\n2000 1\nX X\n1 1 3 1\n0 0 0 0\n0 0\n"_s);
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

        QGuiApplication::clipboard()->setText(u"Board #1:\nPair 1: 4 segments.\nPair 2: 2 segments.\n"_s);
        design.click("pasteOutput");
        design.settle();
        QVERIFY(pairs.currentIndex().data().toString().startsWith(u"Pair 2 · 1,1 to 2,2"));
        QVERIFY(design.text("outputVerdict").contains(u"board 1. Expected “Pair 2: impossible.”"));
        design.click("editJudgeBoard");
        QVERIFY(design.canvas.isVisible() && design.board().undealtCount() == 9);

        paste(design, u"3 1\nX X\n1 1 3 1\n0 0 0 0\n0 0\n"_s);
        QVERIFY(view->isVisible());
        design.press(Qt::Key_Escape);
        QVERIFY(design.canvas.isVisible());
    }
};

LINKLEAP_SUITE(DesignFilesTest)
#include "design_files_test.moc"
