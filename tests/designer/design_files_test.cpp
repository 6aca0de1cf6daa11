#include "board/print/worksheet_dialog.h"
#include "design_window.h"
#include "designer/design_files.h"
#include "designer/judge/judge_view.h"
#include "designer/packs/board_picture.h"
#include "designer/packs/pack_editor.h"
#include "formats/own/picture_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "store/file_lists.h"
#include "support/screen_reader.h"
#include "support/suite.h"

#include <QBuffer>
#include <QClipboard>
#include <QListView>
#include <QMimeData>
#include <QPushButton>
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

    void aPictureCarriesItsBoard() {
        DesignWindow design;
        design.load("name: <i>Cats/gravity: up/猫 ? #/猫 ? .");
        const Board board = design.board();
        design.willChooseFile(scratchFile(u"cats.png"_s));
        trigger(design.mode, u"Save Picture"_s);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved"));
        design.load("AA");
        QVERIFY(design.open(readFile(scratchFile(u"cats.png"_s))));
        QVERIFY(design.board() == board);

        QBuffer stripped;
        drawBoardPicture(board).save(&stripped, "png");
        QVERIFY_THROWS_EXCEPTION(InputError, readBoardPicture(stripped.data()));
    }

    void printsTheDesign() {
        DesignWindow design;
        design.load("AA");
        design.press(Qt::Key_P, Qt::ControlModifier);
        const auto* dialog = design.mode.findChild<WorksheetDialog*>();
        QVERIFY(dialog != nullptr && dialog->sheets().size() == 1);
    }

    void aPacksBoardOpensInDesignAndThePackGoesOnToPlay() {
        DesignWindow design;
        const Pack pack{.levels = {{readBoard("ABBA").board}}};
        Pack played;
        connect(&design.mode, &DesignMode::packPlayWanted, this,
                [&](const Pack& wanted) { played = wanted; });
        design.mode.openPack(pack, {});
        for (const QString& text : {u"Open in Design"_s, u"Play"_s}) {
            const auto buttons = design.mode.findChild<PackEditor*>()->findChildren<QPushButton*>();
            const auto button = std::ranges::find(buttons, text, &QPushButton::text);
            QVERIFY(button != buttons.end());
            QTest::mouseClick(*button, Qt::LeftButton);
        }
        QCOMPARE(design.rows(), "ABBA");
        QVERIFY(played == pack);
    }

    void exportsAJudgeInput() {
        DesignWindow design;
        design.load("A.A/#..");
        design.willChooseFile(scratchFile(u"out.in"_s));
        trigger(design.mode, u"Export as POJ"_s);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Exported"));
        QCOMPARE(readFile(scratchFile(u"out.in"_s)), "3 2\nX X\nX  \n1 1 3 1\n0 0 0 0\n0 0\n");

        design.load("A" + QByteArray(74, '.') + "A");
        design.willChooseFile(scratchFile(u"wide.in"_s));
        trigger(design.mode, u"Export as POJ"_s);
        EVENTUALLY_VERIFY(design.text("status").endsWith(u"at most 75 × 75."));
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
    }
};

LINKLEAP_SUITE(DesignFilesTest)
#include "design_files_test.moc"
