#include "board/tiles/face_looks.h"
#include "board/tiles/picture_decoding.h"
#include "designer/design_files.h"
#include "designer/panels/tool_panel.h"
#include "designer/words/photo_importer.h"
#include "formats/text/files.h"
#include "support/board_text.h"
#include "support/suite.h"
#include "words_driver.h"

#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>

#include <set>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

void typeWords(const WordsDialog& dialog, std::initializer_list<const char*> words) {
    for (const char* word : words) {
        for (const char* letter = word; *letter != 0; ++letter) {
            QTest::keyClick(dialog.focusWidget(), *letter);
        }
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }
}

void eraseAll(const WordsDialog& dialog) {
    QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Delete);
    QCOMPARE(rowsShown(dialog), QString());
}

} // namespace

class DesignWordsTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aListFromAFileIsDealtInOneStepAndComesBackForEditing() {
        QVERIFY(!writeFile(scratchFile(u"fruit.csv"_s), "English,中文\r\napple,苹果\r\npear,梨\r\n7,七\r\n"));
        DesignWindow design;
        const Board before = design.board();
        openWords(design);
        design.willChooseFile(scratchFile(u"fruit.csv"_s));
        design.click("addList");
        EVENTUALLY_VERIFY(design.text("listNote").startsWith(u"3 pairs"));
        tick(design, "header");
        EVENTUALLY_VERIFY(design.text("listNote").startsWith(u"4 pairs"));
        tick(design, "header");
        design.settle();
        makeBoard(design);
        QVERIFY(labelsOnTiles(design.board()) ==
                (std::multiset<std::string>{"apple", "苹果", "pear", "梨", "7", "七"}));
        QVERIFY(design.board().show == Show::Text);
        QVERIFY(design.mode.editor().analysis().result().verdict == Verdict::Winnable);
        QCOMPARE(design.mode.document().history().count(), 1);

        const WordsDialog& again = openWords(design);
        QTest::keyClick(again.focusWidget(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClick(again.focusWidget(), Qt::Key_Home);
        typeWords(again, {"sun", "moon"});
        makeBoard(design);
        QCOMPARE(matchesOf(design.board()), "apple=苹果 pear=梨 7=七 sun=moon");
        QCOMPARE(design.board().tileCount(), 8);
        design.press(Qt::Key_Z, Qt::ControlModifier);
        design.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(design.board(), before);
    }

    void aLockOutlastsAListThatLacksItsKey() {
        DesignWindow design;
        design.load("linkleap board 3/lock: gold 2,1//? ? ?/? ? ?");
        openWords(design);
        pasteList(design, u"hot\tcold\nup\tdown\n"_s);
        QVERIFY(design.text("listNote").contains(u"place of a pair: \"gold\""));
        QVERIFY(!design.text("listNote").contains(u"room"));
        makeBoard(design);
        QVERIFY(labelsOnTiles(design.board()) ==
                (std::multiset<std::string>{"hot", "cold", "up", "down", "gold", "gold"}));
        QCOMPARE(design.board().marksAt({2, 1}).keys.size(), 1);
    }

    void aListThatOutgrowsTheDesignIsShownWhole() {
        DesignWindow design;
        design.load("1 1");
        openWords(design);
        pasteList(design, u"hot\tcold\nup\tdown\n"_s);
        makeBoard(design);
        QCOMPARE(design.board().tileCount(), 4);
    }

    void everyListThatIsPastedAsAFileIsRead() {
        auto* files = new QMimeData;
        for (const auto& [name, rows] : {std::pair(u"a.csv"_s, "hot,cold\n"), {u"b.csv"_s, "up,down\n"}}) {
            QVERIFY(!writeFile(scratchFile(name), rows));
            files->setUrls(files->urls() << QUrl::fromLocalFile(scratchFile(name)));
        }
        DesignWindow design;
        const WordsDialog& dialog = openWords(design);
        QGuiApplication::clipboard()->setMimeData(files);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_V, Qt::ControlModifier);
        design.settle();
        QVERIFY(rowsShown(dialog).contains(u"hot=cold") && rowsShown(dialog).contains(u"up=down"));
    }

    void noFailureOrCancelLosesTheList() {
        DesignWindow design;
        design.load("segments: 1/? ./. ?");
        WordsDialog& dialog = openWords(design);
        pasteList(design, u"a\tb\n\"open\tc\n"_s);
        QVERIFY(design.text("listNote").contains(u":2: "));
        pasteList(design, u"hot\tcold\nup\tdown\n"_s);
        QTest::keyClick(&design.child<QComboBox>("listShape"), Qt::Key_Down);
        QVERIFY(design.text("listNote").contains(u"room for 1"));
        makeBoard(design);
        QVERIFY(dialog.isVisible() && design.text("listNote").startsWith(u"No deal"));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QCOMPARE(design.rows(), "?./.?");

        openWords(design);
        QTest::keyClick(&design.child<QComboBox>("listShape"), Qt::Key_Home);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Delete);
        makeBoard(design);
        QVERIFY(design.text("listNote").startsWith(u"Row 1: "));
        pasteList(design, u"warm"_s);
        makeBoard(design);
        QCOMPARE(matchesOf(design.board()), "warm=cold up=down");
    }

    void aTypedListComesBackAfterAKillUntilItIsMade() {
        QVERIFY(redAndBlue().save(scratchFile(u"flag.png"_s)));
        {
            DesignWindow killed;
            const WordsDialog& dialog = openWords(killed);
            typeWords(dialog, {"hot", "#", "// up"});
            dialog.findChild<PhotoImporter*>()->addPhotos({scratchFile(u"flag.png"_s)});
            killed.settle();
            eraseAll(dialog);
        }
        {
            DesignWindow design;
            design.load("linkleap board 2/match: a b/a b");
            const WordsDialog& dialog = openWords(design);
            QCOMPARE(rowsShown(dialog), u"hot=# // up="_s);
            QVERIFY(dialog.findChild<WordTable*>()->model()->index(1, 0).data(Qt::BackgroundRole).isValid());
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
            typeWords(dialog, {"down"});
            makeBoard(design);
            QCOMPARE(wordListOf(design.board()).size(), 3);
            QVERIFY(isRedAt(decodePicture(design.board().pictures.at("[1]")), 20, 128));
        }
        DesignWindow design;
        design.load("linkleap board 2/match: a b/a b");
        QCOMPARE(rowsShown(openWords(design)), u"a=b"_s);
    }

    void aTypedListComesBackAfterQuittingAndAChangeOfLanguage() {
        for (const auto close : {&Mode::prepareToClose, &Mode::prepareToReopen}) {
            startAfresh();
            {
                DesignWindow closed;
                const WordsDialog& dialog = openWords(closed);
                typeWords(dialog, {"hot", "cold"});
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
                QVERIFY((closed.mode.*close)());
            }
            DesignWindow design;
            QCOMPARE(rowsShown(openWords(design)), u"hot=cold"_s);
        }
    }

    void erasingIsUndoneByKeysAndByCancel() {
        DesignWindow design;
        const WordsDialog& dialog = openWords(design);
        typeWords(dialog, {"hot", "cold", "up", "down"});
        eraseAll(dialog);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up=down"_s);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up="_s);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Y, Qt::ControlModifier);
        eraseAll(dialog);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        QCOMPARE(rowsShown(openWords(design)), u"hot=cold up=down"_s);

        design.click("resetList");
        QCOMPARE(rowsShown(dialog), QString());
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up=down"_s);
    }

    void aTypedFaceIsNoStockPicture() {
        DesignWindow design;
        design.load("7 7 . .");
        const auto paintSeven = [&](Point cell) {
            design.mode.editor().toolPanel().askForLabel();
            const auto& dialog = awaitDialog<QInputDialog>();
            QTest::keyClick(dialog.focusWidget(), '7');
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            clickCell(design.canvas, cell);
        };
        paintSeven({3, 1});
        const Board saved = readBoard(writeBoard(design.board())).board;
        const auto looks = chooseLooks(saved.labels(), TileSet::pictures(), saved.show);
        QVERIFY(looks.at(saved.at({1, 1}).look()).kind == FaceLook::Kind::Picture);
        QVERIFY(looks.at(saved.at({3, 1}).look()).kind == FaceLook::Kind::Caption);

        tick(design, "showsText");
        QVERIFY(design.board().show == Show::Text);
        paintSeven({4, 1});
        QVERIFY(design.board().mayPair({4, 1}, {3, 1}) && design.board().mayPair({1, 1}, {3, 1}));
    }
};

LINKLEAP_SUITE(DesignWordsTest)
#include "design_words_test.moc"
