#include "board/print/worksheet_dialog.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QTimer>

using namespace linkleap;
using namespace Qt::StringLiterals;

class WorksheetTest : public GuiTest {
    Q_OBJECT

    /// Plays the key as a reader would, on a board whose labels are the key's numbers.
    static bool keyWins(const Worksheet& sheet) {
        Board numbered = sheet.board.emptied(sheet.board.width(), sheet.board.height());
        std::map<int, Point> firstOfTurn;
        for (const Point cell : numbered.bounds()) {
            const Cell content = sheet.board.at(cell);
            const int turn = sheet.turns[numbered.bounds().indexOf(cell)];
            if (const auto [first, isNew] = firstOfTurn.emplace(turn, cell);
                content.isTile() && !isNew && !sheet.board.mayPair(first->second, cell)) {
                return false;
            }
            numbered.set(cell, content.isTile() ? Cell::tile(numbered.lookFor("#" + std::to_string(turn)))
                                                : content);
        }
        for (int turn = 1; numbered.tileCount() > 0; ++turn) {
            std::vector<Point> cells = numbered.tiles();
            std::erase_if(cells, [&](Point cell) {
                return numbered.label(numbered.at(cell).look()) != "#" + std::to_string(turn);
            });
            if (cells.size() != 2 || !plain::links(numbered, {cells[0], cells[1]})) {
                return false;
            }
            numbered = plain::without(numbered, {cells[0], cells[1]});
        }
        return true;
    }

    static Board words() {
        Board board(4, 1, Cell::undealt());
        board.show = Show::Text;
        board.setMatches({{"apple", "苹果"}, {"pear", "梨"}});
        return board;
    }

private slots:
    void init() { startAfresh(); }

    void theKeyWinsUnderEveryRule() {
        Random random(5);
        int winnable = 0;
        for (int round = 0; round < 150; ++round) {
            Worksheet sheet{plain::randomBoard(random, 4, 4, 4, 1, 3)};
            sheet.board.rules = plain::randomRules(random);
            sheet.solve(1, {});
            QCOMPARE(sheet.verdict == Verdict::Winnable, plain::isWinnable(sheet.board));
            if (sheet.verdict == Verdict::Winnable) {
                QVERIFY(keyWins(sheet));
                ++winnable;
            }
        }
        QVERIFY(winnable > 30);
    }

    void theSentenceFollowsTheRules() {
        Worksheet sheet{plain::boardOf("A A")};
        QCOMPARE(sheet.rules(),
                 u"Clear the board a pair at a time, by joining two tiles that are alike with a line of "
                 "at most 2 turns that runs along rows and columns through empty or "
                 "cleared spaces, or round the outside."_s);
        sheet.board = words();
        sheet.board.rules = {1, Border::Closed, Gravity::Left};
        sheet.solve(1, {});
        QCOMPARE(sheet.rules(),
                 u"Clear the board a pair at a time, by joining two tiles that belong together with a "
                 "straight line that runs along rows and columns through empty or cleared "
                 "spaces inside the frame; the other tiles in their rows then slide left."_s);
        sheet.board.rules = {.gravity = Gravity::ShearX, .link = LinkPiece::leaper({1, 2})};
        QVERIFY(sheet.rules().contains(u"with at most 3 leaps of the piece shown (Knight)"));
        QVERIFY(sheet.rules().contains(
            u"slide left in the top half of the board, and slide right in the bottom"));
    }

    void aBoardWithNoAnswerSaysWhy() {
        Worksheet sheet{plain::boardOf("A B / B A")};
        QVERIFY(sheet.keyNote().startsWith(u"Undecided"));
        sheet.solve(1, {});
        QCOMPARE(sheet.keyNote(), u"This board cannot be won, so it has no answer key."_s);
    }

    void emojiGoIntoAPdfAsImagesAndWordsAsText() {
        const auto hasImage = [](const char* rows) {
            Board board = plain::boardOf(rows);
            board.show = Show::Text;
            return WorksheetPages({{board}}, false, QStringLiteral("pictures"))
                .pdf({})
                .contains("/Subtype /Image");
        };
        QVERIFY(hasImage("🐼 🐼"));
        QVERIFY(!hasImage("panda panda"));
    }

    void iceAndLocksArePrintedAndExplainedButNoFaceIsHidden() {
        const auto printed = [](const char* settings) {
            const Worksheet sheet{
                readBoard("linkleap board 3\n" + QByteArray(settings) + "\n\n1 1 2 2").board};
            QImage page(840, 600, QImage::Format_RGB32);
            page.fill(Qt::white);
            QPainter painter(&page);
            WorksheetPages({sheet}, false, QStringLiteral("pictures")).paint(painter, 0, {297, 210});
            return std::pair(page.copy(), sheet.marksNote());
        };
        QVERIFY(printed("hidden: all") == printed(""));
        QVERIFY(printed("ice: 1,1").first != printed("ice: 2,1").first &&
                printed("ice: 1,1").second.contains(u"icicles"));
        QVERIFY(printed("lock: 2 1,1").first != printed("lock: 2 2,1").first &&
                printed("lock: 2 1,1").second.contains(u"padlock"));
    }

    void aWideBoardTurnsThePaper() {
        const auto orientationFor = [](int width, int height) {
            return WorksheetPages({{Board(width, height, Cell::undealt())}}, true, QStringLiteral("pictures"))
                .layout()
                .orientation();
        };
        QCOMPARE(orientationFor(20, 6), QPageLayout::Landscape);
        QCOMPARE(orientationFor(10, 12), QPageLayout::Portrait);
    }

    void printingObeysRangeReverseAndCopies() {
        WorksheetPages pages({{plain::boardOf("A A")}, {plain::boardOf("B B")}}, true, u"pictures"_s);
        QPrinter printer;
        printer.setOutputFileName(scratchFile(u"printed.pdf"_s));
        QCOMPARE(pages.pagesFor(printer), (std::vector{0, 1, 2, 3}));
        printer.setPageOrder(QPrinter::LastPageFirst);
        QCOMPARE(pages.pagesFor(printer), (std::vector{3, 2, 1, 0}));
        printer.setPageRanges(QPageRanges::fromString(u"1,3-4"_s));
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QCOMPARE(pages.pagesFor(printer), (std::vector{3, 2, 0, 3, 2, 0}));
        printer.setCollateCopies(false);
        QCOMPARE(pages.pagesFor(printer), (std::vector{3, 3, 2, 2, 0, 0}));

        QVERIFY(pages.print(printer, pages.pagesFor(printer)));
        QFile file(printer.outputFileName());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 6);
    }

    void aPdfHoldsEachPictureOnceAndCanBeGivenUp() {
        const auto pagesOf = [](int count) {
            return WorksheetPages(std::vector(count, Worksheet{plain::boardOf("A A B B")}), false,
                                  u"pictures"_s);
        };
        QCOMPARE(pagesOf(9).pdf({}).count("/Subtype /Image"), pagesOf(1).pdf({}).count("/Subtype /Image"));
        std::vector<int> told;
        QVERIFY(pagesOf(9).pdf({}, [&](int done) { return told.emplace_back(done) < 2; }).isEmpty());
        QCOMPARE(told, (std::vector{0, 1, 2}));
    }

    void aTitleWithASlashIsOfferedAsAFileName() {
        Background solver;
        WorksheetDialog dialog({.title = "Week 1/2", .levels = {{plain::boardOf("A A")}}}, solver, nullptr);
        QVERIFY(showAndActivate(dialog));
        EVENTUALLY_VERIFY(solver.isIdle());
        QStringList offered;
        QTimer reader;
        reader.callOnTimeout([&] {
            QWidget* modal = QApplication::activeModalWidget();
            if (auto* files = qobject_cast<QFileDialog*>(modal)) {
                offered += QFileInfo(files->selectedFiles().value(0)).fileName();
                files->reject();
            } else if (auto* printing = qobject_cast<QPrintDialog*>(modal)) {
                offered += printing->printer()->docName();
                printing->reject();
            }
        });
        reader.start(5);
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTest::mouseClick(dialog.findChild<QPushButton*>(u"savePdf"_s), Qt::LeftButton);
#ifdef Q_OS_WIN // which has no printer here, and so offers a PDF both times
        QCOMPARE(offered, (QStringList{u"Week 1 2.pdf"_s, u"Week 1 2.pdf"_s}));
#else
        QCOMPARE(offered, (QStringList{u"Week 1 2"_s, u"Week 1 2.pdf"_s}));
#endif
    }

    void aPackIsDealtAndSavedWithAPageForEachSheetAndKey() {
        Background solver;
        WorksheetDialog dialog({.title = "Fruit", .levels = {{words()}, {plain::boardOf("A B / B A")}}},
                               solver, nullptr);
        auto* status = dialog.findChild<QLabel*>(u"status"_s);
        auto* save = dialog.findChild<QPushButton*>(u"savePdf"_s);
        QVERIFY(!save->isEnabled());
        QVERIFY(showAndActivate(dialog));
        EVENTUALLY_COMPARE(status->text(), u"4 pages. 1 board cannot be won."_s);
        QCOMPARE(dialog.sheets()[0].board.undealtCount(), 0);
        QVERIFY(keyWins(dialog.sheets()[0]));

        QTimer chooser;
        QString name;
        connect(&chooser, &QTimer::timeout, this, [&] {
            if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                auto* field = files->findChild<QLineEdit*>();
                field->setText(scratchFile(name));
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        chooser.start(5);
        name = u"cancelled.pdf"_s;
        QTest::mouseClick(save, Qt::LeftButton);
        QTest::keyClick(&dialog, Qt::Key_Escape); // its answer can only come by way of the event loop
        EVENTUALLY_VERIFY(solver.isIdle());
        QVERIFY(dialog.isVisible() && save->isEnabled() && !QFile::exists(scratchFile(name)));
        for (const int pages : {4, 2}) {
            name = u"%1.pdf"_s.arg(pages);
            QTest::mouseClick(save, Qt::LeftButton);
            EVENTUALLY_COMPARE(status->text(), u"Saved %1."_s.arg(name));
            QFile file(scratchFile(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll().count("/Type /Page\n"), pages);
            QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space);
        }
    }
};

LINKLEAP_SUITE(WorksheetTest)
#include "worksheet_test.moc"
