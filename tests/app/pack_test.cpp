#include "designer/design_mode.h"
#include "formats/own/pack_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "play/home/level_card.h"
#include "play/home/level_map.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QClipboard>

using namespace linkleap;
using namespace Qt::StringLiterals;
using plain::boardOf;

namespace {

Pack littlePack() {
    Pack pack{"<b>Fruit</b>",
              "Me",
              {{boardOf("A A"), "Start here", "Well done"}, {boardOf("? ? / ? ?")}, {boardOf("A A")}}};
    pack.levels[0].board.name = "First";
    pack.levels[2].id = "01-hello";
    return pack;
}

/// Presses Enter on the map that shows, which starts its next level. Returns that level's name.
QString startNextLevel(PlayDriver& player) {
    if (!eventually([] { return qobject_cast<LevelMap*>(QApplication::activeWindow()) != nullptr; })) {
        return {};
    }
    QWidget* card = QApplication::activeModalWidget()->focusWidget();
    const QString name = card->accessibleName();
    QTest::keyClick(card, Qt::Key_Return);
    return player.reactivate() && player.settle() ? name : QString();
}

} // namespace

class PackTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aPackIsPlayedWithItsOwnStarsAndOutlastsItsFile() {
        const QString path = scratchFile(u"fruit.linkpack"_s);
        QVERIFY(!writeFile(path, writePack(littlePack())));
        {
            PlayDriver player;
            QVERIFY(player.launch() && player.open(path));
            QCOMPARE(startNextLevel(player), u"Level 1, First, not yet won"_s);
            QCOMPARE(player.tip(), u"Start here"_s);
            player.win();
            EVENTUALLY_VERIFY(player.cardTitle() == u"Board cleared!" &&
                              player.card().text().startsWith(u"Well done"));
            QVERIFY(PlayDriver::press(player.card(), u"Next level"_s) && player.settle());
            QCOMPARE(player.game().tilesLeft(), 4);
        }
        QVERIFY(QFile::remove(path));

        PlayDriver player;
        QVERIFY(player.launch());
        QCOMPARE(player.label("title"), u"Level 2"_s);
        QVERIFY(player.label("details").startsWith(u"<b>Fruit</b>"));
        player.win();
        QVERIFY(player.chooseAtHome(u"My boards"_s));
        QVERIFY(PlayDriver::press(*QApplication::activeModalWidget(), u"Play"_s));
        QVERIFY(startNextLevel(player).startsWith(u"Level 3"));
        player.win();
        player.window.close();
        EVENTUALLY_COMPARE(OpenPack(littlePack()).progress(RecordBook().read()).starsEarned(), 9);
        QCOMPARE(OpenPack::campaign()->progress(RecordBook().read()).starsEarned(), 0);
    }

    void longWordsNeitherWidenTheWindowNorHideTheBoard_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("unbroken") << QString(240, u'W');
        QTest::newRow("60 lines") << u"a\n"_s.repeated(60).trimmed();
    }

    void longWordsNeitherWidenTheWindowNorHideTheBoard() {
        QFETCH(QString, words);
        PlayDriver player;
        QVERIFY(player.launch());
        const QSize size = player.window.size();
        player.mode().playPack({"Long", "Me", {{boardOf("A A"), words.toStdString(), words.toStdString()}}});
        QVERIFY(!startNextLevel(player).isEmpty());
        QCOMPARE(player.tip(), words);
        QCOMPARE(player.window.size(), size);
        QVERIFY(player.window.minimumSizeHint().width() <= 640 &&
                player.board().height() > size.height() / 2);
        player.win();
        EVENTUALLY_COMPARE(player.cardTitle(), u"Pack complete!"_s);
        QCOMPARE(player.window.size(), size);
        QVERIFY(player.board().rect().contains(player.card().geometry()));
    }

    void aStarInBracketsStaysInTitles() {
        Pack pack = littlePack();
        pack.title = pack.levels[0].board.name = "a[*]b";
        PlayDriver player;
        QVERIFY(player.launch());
        player.mode().playPack(pack);
        EVENTUALLY_VERIFY(QApplication::activeModalWidget() != nullptr);
        QVERIFY(QApplication::activeModalWidget()->windowHandle()->title().startsWith(u"a[*]b"));
        QVERIFY(!startNextLevel(player).isEmpty());
        QVERIFY(player.window.windowHandle()->title().startsWith(u"Level 1: a[*]b"));
    }

    void aCodeIsPastedWhileTheGameIsPaused() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_P);
        QCOMPARE(player.cardTitle(), u"Paused"_s);
        QGuiApplication::clipboard()->setText(writeShareCode(boardOf("A A")));
        player.key(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_COMPARE(player.game().board(), boardOf("A A"));
    }

    void severalPastedCodesPlayAsAPack() {
        PlayDriver player;
        QVERIFY(player.launch());
        QGuiApplication::clipboard()->setText(writeShareCode(boardOf("A A")) + u'\n' +
                                              writeShareCode(boardOf("B / B")));
        player.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(startNextLevel(player).startsWith(u"Level 1"));
        player.win();
        EVENTUALLY_COMPARE(player.cardTitle(), u"Board cleared!"_s);
        QVERIFY(PlayDriver::press(player.card(), u"Next level"_s));
        QCOMPARE(player.game().board(), boardOf("B / B"));
    }

    void aPackOpenedInDesignIsEditedAndPlayedFromThere() {
        const QString path = scratchFile(u"fruit.linkpack"_s);
        QVERIFY(!writeFile(path, writePack(littlePack())));
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(player.open(path));
        QCOMPARE(player.window.designMode().document().design().finished(), littlePack());
        QVERIFY(PlayDriver::press(player.window.designMode(), u"Play"_s));
        QCOMPARE(startNextLevel(player), u"Level 1, First, not yet won"_s);
        QCOMPARE(player.window.page(), MainWindow::Page::Play);
    }
};

LINKLEAP_SUITE(PackTest)
#include "pack_test.moc"
