#include "app/gallery.h"
#include "app/how_to_play.h"
#include "app/settings_menu.h"
#include "board/tiles/scenery.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QListWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

using namespace linkleap;
using namespace Qt::StringLiterals;

class LooksTest : public GuiTest {
    Q_OBJECT

    static void choose(Gallery& gallery, const QString& title) {
        for (QListWidget* shelf : gallery.findChildren<QListWidget*>()) {
            for (const QListWidgetItem* item : shelf->findItems(title, Qt::MatchExactly)) {
                shelf->scrollToItem(item);
                QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {},
                                  shelf->visualItemRect(item).center());
            }
        }
    }

private slots:
    void init() { startAfresh(); }

    void aChoiceInTheGalleryIsStoredAndPreviewed() {
        Gallery gallery(nullptr);
        QVERIFY(showAndActivate(gallery, {620, 440}));
        auto* preview = gallery.findChild<BoardView*>();
        const QRgb skyBefore = preview->grab().toImage().pixel(1, 1);
        choose(gallery, u"Mahjong"_s);
        choose(gallery, u"Dunes"_s);
        QCOMPARE(settings::tileSet.get(), u"mahjong"_s);
        QCOMPARE(settings::background.get(), firstSceneryBackground + 2);
        QCOMPARE(preview->describeCell({1, 1}), u"red dragon, column 1, row 1"_s);
        EVENTUALLY_VERIFY(preview->grab().toImage().pixel(1, 1) != skyBefore);

        const Gallery reopened(nullptr);
        QStringList current;
        for (const QListWidget* shelf : reopened.findChildren<QListWidget*>()) {
            current += shelf->currentItem()->text();
        }
        QCOMPARE(current, QStringList({u"Mahjong"_s, u"Dunes"_s}));
    }

    void theVolumeIsSetByKeys() {
        QWidget window;
        SettingsMenu menu(&window);
        QTest::keyClick(menu.findChild<QSlider*>(), Qt::Key_Left);
        QCOMPARE(settings::volume.get(), settings::volume.fallback - 5);
    }

    void noToolFallsOffASmallWindow() {
        PlayDriver player;
        QVERIFY(player.launch());
        auto* tools = player.window.findChild<QToolBar*>();
        player.window.resize(640, 480);
        EVENTUALLY_VERIFY(player.mode().status().width() > 580 && tools->width() > 580);
        for (QAction* action : tools->actions()) {
            EVENTUALLY_VERIFY(!action->isVisible() || tools->widgetForAction(action)->isVisible());
        }
        player.window.resize(1600, 480);
        EVENTUALLY_VERIFY(tools->width() > 640);
        for (QAction* action : tools->actions()) {
            const auto* button = qobject_cast<QToolButton*>(tools->widgetForAction(action));
            QVERIFY(button == nullptr || button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon);
        }
    }

    void everyModeHasOneBarAndItsMenusWaitBehindAButton() {
        PlayDriver player;
        settings::tileSet.set(u"mahjong"_s);
        QVERIFY(player.launch() && player.play(Board(18, 8, Cell::undealt())));
        QVERIFY(player.closeTip());
        player.window.resize(1366, 748);
        EVENTUALLY_VERIFY(player.board().width() == 1366 && player.board().height() > 695);
        const QSizeF tile = player.board().camera().cellBox();
        QVERIFY(tile.width() > 56 && tile.height() > 72);

        auto* tools = player.window.findChild<QToolBar*>();
        const auto placeOfTab = [&] {
            return tools->widgetForAction(tools->actions().at(2))->mapTo(&player.window, QPoint());
        };
        const QPoint place = placeOfTab();
        for (const Qt::Key mode : {Qt::Key_2, Qt::Key_3, Qt::Key_1}) {
            player.key(mode, Qt::ControlModifier);
            QCoreApplication::processEvents();
            EVENTUALLY_VERIFY((placeOfTab() - place).manhattanLength() <= 2);
            QCOMPARE(player.mode().status().isVisible(), mode == Qt::Key_1);
            QVERIFY(PlayDriver::press(player.window, u"Menu"_s));
            QWidget* menus = QApplication::activePopupWidget();
            QCOMPARE(menus->actions(), player.window.menuBar()->actions());
            menus->close();
            QVERIFY(player.reactivate());
        }
    }

    void theArcadeLeavesTheTabsAndHomeWhereTheyWere() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.window.resize(1180, 720);
        auto* tools = player.window.findChild<QToolBar*>();
        const QWidget* home = tools->widgetForAction(player.mode().toolActions().first());
        QCoreApplication::processEvents();
        const int left = home->x();
        QVERIFY(player.chooseAtHome(u"Arcade"_s));
        QCoreApplication::processEvents();
        EVENTUALLY_COMPARE(home->x(), left);
    }

    void helpSaysHowTheBoardInViewDiffers() {
        const HowToPlay help(plain::boardOf("A A", {.segments = 2}), nullptr);
        QVERIFY(std::ranges::any_of(help.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().endsWith(u"This board differs: Up to 1 turn");
        }));
    }

    void aDialogOpensNoLargerThanTheScreen() {
        QDialog dialog;
        QVERIFY(showAndActivate(dialog, {5000, 5000}));
        QCOMPARE(dialog.size().boundedTo(dialog.screen()->availableSize()), dialog.size());
    }

    void theArcadeKeepsItsScoreInFullScreen() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_F11);
        EVENTUALLY_VERIFY(!player.mode().status().isVisible());
        QVERIFY(player.chooseAtHome(u"Arcade"_s));
        EVENTUALLY_VERIFY(player.mode().status().findChild<QLabel*>(u"score"_s)->isVisible());
        player.key(Qt::Key_F2);
        EVENTUALLY_VERIFY(!player.mode().status().isVisible());
        player.key(Qt::Key_F11);
        EVENTUALLY_VERIFY(!player.window.isFullScreen());
    }

    void fullScreenComesAndGoes() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_F11);
        EVENTUALLY_VERIFY(player.window.isFullScreen());
        EVENTUALLY_COMPARE(player.mode().size(), player.window.size());
        QVERIFY(!player.mode().status().isVisible());
        QVERIFY(PlayDriver::press(player.window, u"Show the tools"_s));
        QVERIFY(player.mode().status().isVisible());
        QCOMPARE(player.mode().size(), player.window.size());
        QVERIFY(PlayDriver::press(player.window, u"Leave full screen"_s));
        EVENTUALLY_VERIFY(!player.window.isFullScreen() && player.mode().status().isVisible());
        player.key(Qt::Key_F11);
        EVENTUALLY_VERIFY(player.window.isFullScreen());
        player.key(Qt::Key_F11);
        EVENTUALLY_VERIFY(!player.window.isFullScreen());
    }
};

LINKLEAP_SUITE(LooksTest)
#include "looks_test.moc"
