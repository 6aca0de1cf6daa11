#include "board/print/worksheet_dialog.h"
#include "design_window.h"
#include "designer/packs/board_picture.h"
#include "designer/packs/share_dialog.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "store/level_id.h"
#include "support/suite.h"

#include <QBuffer>
#include <QClipboard>
#include <QPushButton>
#include <QRandomGenerator>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QPushButton& buttonIn(const QWidget& dialog, const QString& text) {
    const auto buttons = dialog.findChildren<QPushButton*>();
    const auto button = std::ranges::find(buttons, text, &QPushButton::text);
    if (button == buttons.end()) {
        qFatal("no such button");
    }
    return **button;
}

void pressIn(const QWidget& dialog, const QString& text) {
    QTest::mouseClick(&buttonIn(dialog, text), Qt::LeftButton);
}

Picture noisePicture(int side, quint32 seed) {
    QImage noise(side, side, QImage::Format_RGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32*>(noise.bits()), qsizetype{side} * side);
    QBuffer png;
    noise.save(&png, "png");
    return Picture(png.data().toStdString());
}

/// As release 1.1 made it: labels are the names of files, and one photo has been erased from the tiles.
Board boardOfPrivatePhotos(int side) {
    Board board = readBoard("linkleap board 2\n\"[at the clinic]\" \"[at the clinic]\"").board;
    board.pictures.emplace("[at the clinic]", noisePicture(side, 1));
    board.pictures.emplace("[erased]", noisePicture(side, 2));
    return board;
}

bool holdsOnlyTheShownPhoto(const Board& board, int side) {
    return gridOf(board) == "[1] [1]" &&
           board.pictures == decltype(board.pictures){{"[1]", noisePicture(side, 1)}};
}

} // namespace

class DesignSharingTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aCodeAndAPictureHoldOnlyWhatIsShown() {
        DesignWindow design;
        design.mode.document().replace(boardOfPrivatePhotos(8));
        design.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(holdsOnlyTheShownPhoto(*readShareCode(QGuiApplication::clipboard()->text()), 8));
        design.willChooseFile(scratchFile(u"sent"_s));
        trigger(design.mode, u"Save Picture"_s);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved"));
        QVERIFY(holdsOnlyTheShownPhoto(readBoardPicture(readFile(scratchFile(u"sent.png"_s))), 8));
    }

    void aCopyToSendHoldsOnlyWhatIsShown() {
        DesignWindow design;
        design.mode.document().replace(boardOfPrivatePhotos(128));
        design.press(Qt::Key_E, Qt::ControlModifier);
        design.willChooseFile(scratchFile(u"sent"_s));
        pressIn(*design.mode.findChild<ShareDialog*>(), u"Save a Copy to Send…"_s);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved"));
        QVERIFY(holdsOnlyTheShownPhoto(readBoard(readFile(scratchFile(u"sent.linkup"_s))).board, 128));
        QVERIFY(design.mode.document().path().isEmpty() && design.board() == boardOfPrivatePhotos(128));
    }

    void sharingOffersAWorksheet() {
        DesignWindow design;
        design.load("1 1");
        design.press(Qt::Key_E, Qt::ControlModifier);
        pressIn(*design.mode.findChild<ShareDialog*>(), u"Print"_s);
        const auto titleOnTop = [] {
            const QWidget* dialog = QApplication::activeModalWidget();
            return dialog != nullptr ? dialog->windowTitle() : QString();
        };
        EVENTUALLY_COMPARE(titleOnTop(), u"Print Worksheet"_s);
    }

    void aWebPageIsTheMainWayToShare() {
        DesignWindow design;
        design.mode.document().replace(boardOfPrivatePhotos(8));
        design.press(Qt::Key_E, Qt::ControlModifier);
        design.willChooseFile(scratchFile(u"sent"_s));
        QTest::keyClick(design.mode.findChild<ShareDialog*>()->focusWidget(), Qt::Key_Return);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved as sent.html"));
        const QString path = scratchFile(u"sent.html"_s);
        QVERIFY(design.open(readFile(path), path));
        QVERIFY(holdsOnlyTheShownPhoto(design.board(), 8));
        QVERIFY(design.mode.document().path().isEmpty()); // so Save never overwrites the page
    }

    void aPackIsSavedAsOneWebPage() {
        DesignWindow design;
        design.mode.openPack({.title = "Us", .levels = {{boardOfPrivatePhotos(8)}, {readBoard("1 1").board}}},
                             {});
        design.willChooseFile(scratchFile(u"us"_s));
        trigger(design.mode, u"Save as Web Page"_s);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved as us.html"));
        QVERIFY(std::get<Pack>(readDocument(readFile(scratchFile(u"us.html"_s)))) ==
                design.mode.document().design().finished());
    }

    void aPackHoldsOnlyWhatIsShownAndKeepsItsStars() {
        const Board board = boardOfPrivatePhotos(8);
        DesignWindow design;
        design.mode.openPack({.title = "Us",
                              .levels = {{board}, {board}},
                              .translations = {{"zh_CN", {{"Us", "我们"}, {"An old tip", "旧"}}}}},
                             {});
        design.mode.document().edit(board, {});
        design.mode.packEditing().addCopy();
        design.willChooseFile(scratchFile(u"us"_s));
        design.press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_VERIFY(design.text("status").startsWith(u"Saved"));
        const Pack sent = readPack(readFile(scratchFile(u"us.linkpack"_s)));
        QCOMPARE(std::ranges::count_if(
                     sent.levels, [](const Level& level) { return holdsOnlyTheShownPhoto(level.board, 8); }),
                 3);
        QCOMPARE(sent.levels[2].id, levelIdOf(board));
        QVERIFY((sent.translations.at("zh_CN") == Pack::Dictionary{{"Us", "我们"}}));
    }

    void aBoardThatNoPictureCanCarryIsRefused() {
        Board board(Board::maxSide, Board::maxSide);
        const Cell tile = Cell::tile(board.lookFor(std::string(300, 'w')));
        for (const Point cell : board.bounds()) {
            board.set(cell, tile);
        }
        DesignWindow design;
        design.mode.document().replace(board);
        trigger(design.mode, u"Save Picture"_s);
        QVERIFY(design.text("status").startsWith(u"This board is too large for a picture"));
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
};

LINKLEAP_SUITE(DesignSharingTest)
#include "design_sharing_test.moc"
