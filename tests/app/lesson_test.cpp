#include "board/print/worksheet_dialog.h"
#include "designer/design_mode.h"
#include "designer/words/words_dialog.h"
#include "formats/text/files.h"
#include "play/home/level_map.h"
#include "play/home/results_button.h"
#include "store/level_id.h"
#include "store/pack_shelf.h"
#include "support/play_driver.h"
#include "support/suite.h"
#include "support/workbooks.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenu>

using namespace linkleap;
using namespace Qt::StringLiterals;

class LessonTest : public PlayerTest {
    Q_OBJECT

    /// Five columns, under a title and a header.
    static QByteArray sheetOf(int words) {
        const auto row = [](const QByteArrayList& cells) {
            return "<table-row><table-cell><p>" + cells.join("</p></table-cell><table-cell><p>") +
                   "</p></table-cell></table-row>";
        };
        QByteArray rows = row({"Unit 3"}) + row({"序号", "单词", "音标", "词性", "释义"});
        for (int word = 1; word <= words; ++word) {
            const QByteArray number = QByteArray::number(word);
            rows += row({number, "word" + number, "/w" + number + '/', "n.", "=词" + number});
        }
        return odsOf(rows);
    }

    WordsDialog& wordsDialog() { return *player_->window.findChild<WordsDialog*>(); }

    Point cellOf(const std::string& label) {
        const Board& board = player_->game().board();
        const std::vector<Point> tiles = board.tiles();
        return *std::ranges::find(tiles, label,
                                  [&](Point cell) { return board.label(board.at(cell).look()); });
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void aSavedLessonIsUnderMyBoardsOnce() {
        QVERIFY(!writeFile(scratchFile(u"unit.ods"_s), sheetOf(20)) &&
                player_->open(scratchFile(u"unit.ods"_s)));
        QVERIFY(player_->answerDialog(u"&Make Lesson"_s));
        player_->window.designMode().document().markSaved(scratchFile(u"unit.linkpack"_s),
                                                          {}); // names its file
        player_->key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY_COMPARE(PackShelf::entries().size(), 1U);
        QCOMPARE(PackShelf::entries().front().title, u"Unit 3"_s);

        // Each edition is too unlike the last to be known by its title and its boards.
        DesignDocument& document = player_->window.designMode().document();
        for (int width = 2; const char* title : {"Unit 3", "", "", "Unit 4"}) {
            Pack edition;
            edition.title = title;
            edition.levels.emplace_back().board = Board(width += 2, 1, Cell::undealt());
            document.edit(Design::of(edition, levelIdOf), {});
            player_->key(Qt::Key_S, Qt::ControlModifier);
            EVENTUALLY_VERIFY(!document.isModified());
            auto& shelf = *player_->window.findChild<PackShelf*>();
            shelf.findChild<Workers*>()->finish();
            QCOMPARE(PackShelf::entries().size(), 1U);
            SharedPack kept;
            shelf.fetch(PackShelf::entries().front().name, [&](const SharedPack& pack) { kept = pack; });
            EVENTUALLY_VERIFY(kept != nullptr);
            QCOMPARE(kept->pack().levels.front().board.width(), width);
        }
        QCOMPARE(PackShelf::entries().front().title, u"Unit 4"_s);
    }

    void anOpenedSheetBecomesALessonThatIsPrintedAndPlayed() {
        QVERIFY(!writeFile(scratchFile(u"unit.ods"_s), sheetOf(61)) &&
                player_->open(scratchFile(u"unit.ods"_s)));
        QVERIFY(player_->answerDialog(u"&Make Lesson"_s));
        DesignMode& design = player_->window.designMode();
        const Pack lesson = design.document().design().finished();
        QVERIFY(lesson.title == "Unit 3" && !lesson.isLocked);
        QCOMPARE(lesson.levels.size(), 6);
        QCOMPARE(lesson.levels[5].board.pairs().back(), (ListedPair{"word61", "=词61"}));

        QCoreApplication::processEvents();
        QVERIFY(PlayDriver::press(design, u"Print"_s) && player_->settle());
        QCOMPARE(design.findChild<WorksheetDialog*>()->sheets().at(1).title, u"Unit 3 · 2 / 6");
        QVERIFY(player_->answerDialog(u"&Close"_s) || player_->answerDialog(u"Close"_s));

        QVERIFY(PlayDriver::press(design, u"Play"_s) && player_->settle());
        QWidget* map = QApplication::activeModalWidget();
        EVENTUALLY_VERIFY(QApplication::activeWindow() == map);
        QTest::keyClick(map->focusWidget(), Qt::Key_End);
        QTest::keyClick(map->focusWidget(), Qt::Key_Return);
        QVERIFY(player_->reactivate() && player_->settle());
        player_->take({cellOf("word60"), cellOf("=词61")});
        QCOMPARE(player_->label("misses"), u"1");
        player_->win();
        QVERIFY(player_->game().isWon());
        QVERIFY(player_->answer(u"Practise these"_s));
        QVERIFY((player_->game().start().pairs() ==
                 std::vector<ListedPair>{{"word60", "=词60"}, {"word61", "=词61"}}));
        player_->win();
        QVERIFY(player_->answer(u"Back to the lesson"_s));

        QApplication::activeModalWidget()->findChild<ResultsButton*>()->menu()->actions().first()->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().endsWith(
            u"Level 5 · not won yet\nLevel 6 · ★★☆ · 1 miss\n  ✗ word60 = =词60\n  ✗ word61 = =词61"));
        QVERIFY(player_->mode().prepareToClose());
        const QByteArray table = LessonResults(OpenPack(lesson), RecordBook().read()).asCsv();
        QVERIFY2(table.endsWith(",2,1,0,no,\u2060word61,\u2060=词61\r\n"), table);
    }

    void theColumnsAreChosenAndALoneWordIsLeftOut() {
        QGuiApplication::clipboard()->setText(u"oak\troble\tchêne\nTrees again\nelm\tolmo\torme\n"_s);
        player_->key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player_->settle());
        QVERIFY(wordsDialog().findChild<QLabel*>(u"listNote"_s)->text().endsWith(u"no partner: 1."));
        QTest::keyClick(wordsDialog().findChild<QComboBox*>(u"secondColumn"_s), Qt::Key_Down);
        QVERIFY(player_->answerDialog(u"&Make Board"_s));
        QVERIFY((player_->window.designMode().document().board().pairs() ==
                 std::vector<ListedPair>{{"oak", "chêne"}, {"elm", "orme"}}));
    }

    void aListMayBeABoardAfterAll() {
        QVERIFY(!writeFile(scratchFile(u"grid.csv"_s), "oak,elm\nash,fir\n") &&
                player_->open(scratchFile(u"grid.csv"_s)));
        QVERIFY(player_->answerDialog(u"It Is a &Board"_s));
        QCOMPARE(player_->window.designMode().document().board().labels().size(), 4);
    }

    void anEmptyShelfLeadsToALesson() {
        QVERIFY(player_->chooseAtHome(u"My boards"_s));
        QVERIFY(player_->window.page() == MainWindow::Page::Design && wordsDialog().isVisible());
    }

    void aWrongPairIsAMissAndABlockedOneIsNot() {
        QVERIFY(player_->play(readBoard("linkleap board 3\nmessage: Bravo\nsegments: 1\nshow: text\npair: "
                                        "oak roble\npair: elm olmo\n\noak elm olmo roble")
                                  .board));
        player_->take({{1, 1}, {4, 1}});
        QVERIFY(player_->board().remark()->text == u"Right, but blocked" &&
                player_->board().remark()->tone != Remark::Tone::Warning);
        QCOMPARE(player_->label("misses"), u"0");
        for (const int stars : {2, 2, 1}) {
            player_->take({{1, 1}, {3, 1}});
            QVERIFY(player_->board().remark()->tone == Remark::Tone::Warning &&
                    !player_->session().selected());
            QCOMPARE(player_->session().tally().stars(), stars);
        }
        QCOMPARE(player_->label("misses"), u"3");
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Board cleared!"_s);
        QVERIFY(player_->card().text().startsWith(u"Bravo") &&
                player_->card().text().endsWith(u"oak = roble\nelm = olmo"));
    }
};

LINKLEAP_SUITE(LessonTest)
#include "lesson_test.moc"
