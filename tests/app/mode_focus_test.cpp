#include "support/play_driver.h"
#include "support/suite.h"

#include <QStackedWidget>
#include <QToolBar>

using namespace linkleap;
using namespace Qt::StringLiterals;

class ModeFocusTest : public GuiTest {
    Q_OBJECT

    static Mode& shownMode(PlayDriver& player) {
        return *static_cast<Mode*>(player.window.findChild<QStackedWidget*>(u"pages"_s)->currentWidget());
    }

private slots:
    void init() { startAfresh(); }

    void arrowsMoveTheCursorOfAModeThatIsTurnedTo_data() {
        QTest::addColumn<bool>("byTab");
        QTest::newRow("by shortcut") << false;
        QTest::newRow("by tab") << true;
    }

    void arrowsMoveTheCursorOfAModeThatIsTurnedTo() {
        QFETCH(const bool, byTab);
        PlayDriver player;
        QVERIFY(player.launch());
        const QStringList tabs{u"Play"_s, u"Design"_s, u"Knight"_s};
        // Each from each of the others, when it is new and when it is not.
        for (const int page : {1, 2, 0, 2, 1, 0}) {
            if (byTab) {
                QVERIFY(PlayDriver::press(*player.window.findChild<QToolBar*>(), tabs[page]));
            } else {
                player.key(static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
            }
            QCOMPARE(static_cast<int>(player.window.page()), page);
            const GridView& view = *shownMode(player).gridView();
            const Point before = view.cursorCell();
            player.key(Qt::Key_Right);
            QCOMPARE(view.cursorCell(), (before + Point{1, 0}));
            player.key(Qt::Key_Backtab); // a mode is left with the focus elsewhere
        }
    }

    void aWaitingCardKeepsTheKeyboard() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_P);
        player.key(Qt::Key_2, Qt::ControlModifier);
        player.key(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(player.session().isPaused());
        player.key(Qt::Key_Return);
        QVERIFY(!player.session().isPaused());
    }

    void notesAndWarningsOutlastTheTurnToPlay() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.mode().playBoard(plain::boardOf("A A"), {u"0 was read as empty."_s});
        player.key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(player.cardTitle(), u"About this file"_s);

        player.key(Qt::Key_3, Qt::ControlModifier);
        player.mode().playBoard(plain::boardOf("C C A B / # # B A"));
        player.key(Qt::Key_1, Qt::ControlModifier);
        EVENTUALLY_COMPARE(player.cardTitle(), u"This board cannot be won as it stands"_s);
    }
};

LINKLEAP_SUITE(ModeFocusTest)
#include "mode_focus_test.moc"
