#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/text/files.h"
#include "knight/knight_mode.h"
#include "store/stored_design.h"
#include "store/stored_setup.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QProcess>

#include <iostream>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using plain::boardOf;

namespace {

Board rowOfPairs() {
    return boardOf("A A B B C C D D E E");
}

QString fixture(const char* name) {
    return QStringLiteral(LINKLEAP_FIXTURES "/") + QLatin1StringView(name);
}

QString autosaved(int slot = 1) {
    return Store::current().path(u"autosave/%1.linkgame"_s.arg(slot));
}

std::size_t savedStep() {
    return QFile::exists(autosaved()) ? readGame(readFile(autosaved())).game.step() : 0;
}

void store(const QString& path, const QByteArray& content) {
    QVERIFY(QFileInfo(path).dir().mkpath(u"."_s));
    QVERIFY(!writeFile(path, content));
}

QList<QByteArray> keptAsideBy(const QString& path) {
    QList<QByteArray> contents;
    for (const QFileInfo& file : QFileInfo(path).dir().entryInfoList({u"*.unread-*"_s})) {
        contents += readFile(file.filePath());
    }
    return contents;
}

/// What the child process does: three moves and an undo, and then nothing until it is killed.
int playUntilKilled() {
    ManualClock time;
    windowClock() = time.clock;
    PlayDriver player;
    if (!player.launch() || !player.play(rowOfPairs())) {
        return 1;
    }
    for (Coord x = 1; x <= 5; x += 2) {
        player.take({{x, 1}, {x + 1, 1}});
        time.time += 2s;
    }
    player.key(Qt::Key_Z, Qt::ControlModifier);
    if (eventually([] { return savedStep() == 2 && readGame(readFile(autosaved())).game.canRedo(); })) {
        std::cout << "saved" << std::endl;
        QTest::qWait(patienceMs);
    }
    return 1;
}

} // namespace

class StorageTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void resumesAfterAKill() {
        QProcess child;
        child.setStandardErrorFile(QProcess::nullDevice()); // on Windows, that too would end the wait
        child.start(QCoreApplication::applicationFilePath(),
                    {u"play-until-killed"_s, Store::current().path({})});
        QVERIFY(child.waitForReadyRead(patienceMs));
        child.kill();
        QVERIFY(child.waitForFinished(patienceMs));

        PlayDriver player;
        QVERIFY(player.launch());
        QCOMPARE(player.game().board(), boardOf(". . . . C C D D E E"));
        QCOMPARE(player.session().tally().elapsed, 6s);
        player.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(player.game().tilesLeft(), 4);
        for (int undo = 0; undo < 3; ++undo) {
            player.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(player.game().board(), rowOfPairs());
    }

    void keepsADamagedOrNewerSaveAside_data() {
        const QByteArray good = writeGame({Game(rowOfPairs()), {}});
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << good.left(100) << u"damaged"_s;
        QTest::newRow("newer") << QByteArray(good).replace("\"version\":3", "\"version\":99") << u"newer"_s;
    }

    void keepsADamagedOrNewerSaveAside() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        store(autosaved(), content);
        {
            PlayDriver player;
            player.window.show();
            QVERIFY(player.takeProblem().contains(cause));
            QVERIFY(player.settle());
            QCOMPARE(player.game().tilesLeft(), 60);
        }
        QCOMPARE(keptAsideBy(autosaved()), QList{content});
    }

    void saysOnceThatAWriteFailedAndRecovers() {
        PlayDriver player;
        QVERIFY(player.launch() && player.play(rowOfPairs()));
        player.take({{1, 1}, {2, 1}});
        EVENTUALLY_COMPARE(savedStep(), 1U);

        // A folder in the file's place fails the write for any user, root too.
        QVERIFY(QFile::remove(autosaved()) && QDir().mkdir(autosaved()));
        settings::pauseWhenAway.set(false);
        player.take({{3, 1}, {4, 1}});
        QVERIFY(player.takeProblem().contains(u"cannot be saved automatically"));
        QCOMPARE(player.game().step(), 2U);

        QVERIFY(QDir().rmdir(autosaved()));
        player.take({{5, 1}, {6, 1}});
        EVENTUALLY_COMPARE(savedStep(), 3U);
        player.mode().saveGame(scratchFile(u"no folder/game.linkgame"_s));
        QVERIFY(player.takeProblem().contains(u"could not be saved"));
    }

    void namesWhyAFolderCouldNotBeMade() {
        QVERIFY(!writeFileAndFolder(scratchFile(u"new/folder/file"_s), "text"));
        QCOMPARE(readFile(scratchFile(u"new/folder/file"_s)), "text");
        QCOMPARE(writeFileAndFolder(scratchFile(u"new/folder/file/below/it"_s), "text"),
                 QString::fromStdString(std::make_error_code(std::errc::not_a_directory).message()));
    }

    void twoWindowsKeepEachOthersGamesAndRecords() {
        settings::pauseWhenAway.set(false);
        {
            PlayDriver first;
            PlayDriver second;
            QVERIFY(first.launch() && second.launch());
            QVERIFY(first.play(boardOf("A A")) && second.play(boardOf("A A B B")));
            first.win();
            second.win();
            QVERIFY(first.play(rowOfPairs()) && second.play(boardOf("A A / B B")));
        }
        QCOMPARE(RecordBook().read().all().size(), 2U);
        QCOMPARE(readGame(readFile(autosaved(1))).game.board(), rowOfPairs());
        QCOMPARE(readGame(readFile(autosaved(2))).game.board(), boardOf("A A / B B"));
    }

    void keepsDamagedRecordsAside() {
        store(RecordBook::path(), "{\"format\":");
        {
            PlayDriver player;
            player.window.show();
            QVERIFY(player.takeProblem().contains(u"records could not be read"));
            QVERIFY(player.play(boardOf("A A")));
            player.win();
        }
        QCOMPARE(keptAsideBy(RecordBook::path()), QList{"{\"format\":"_ba});
        QCOMPARE(RecordBook().read().all().size(), 1U);
    }

    void aLockThatNobodyHoldsHidesNothing_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("from another machine") << QByteArray("1\nlinkleap\nelsewhere\nabc\ndef\n");
        QTest::newRow("not a lock") << QByteArray("\xff\xfe notes");
        QTest::newRow("a folder") << QByteArray("folder");
    }

    void aLockThatNobodyHoldsHidesNothing() {
        QFETCH(QByteArray, lock);
        store(autosaved(), writeGame(freshGame({.board = rowOfPairs()}, Pace::Classic)));
        for (const QString& path : {autosaved(), RecordBook::path()}) {
            store(path + (lock == "folder" ? u".lock/file"_s : u".lock"_s), lock);
        }
        {
            PlayDriver player;
            QVERIFY(player.launch());
            QCOMPARE(player.game().board(), rowOfPairs());
            player.win();
        }
        QCOMPARE(RecordBook().read().all().size(), 1U);
    }

    void troublesShowInOneBoxOnceTheWindowIsUp() {
        store(autosaved(), "{");
        store(RecordBook::path(), "{");
        PlayDriver player;
        player.mode().ensureGame();
        QCoreApplication::processEvents();
        QVERIFY(player.window.findChildren<QMessageBox*>().isEmpty());
        player.window.show();
        const QString text = player.takeProblem();
        QVERIFY(text.contains(u"could not be resumed") && text.contains(u"records could not be read"));
        QVERIFY(player.settle() && QApplication::activeModalWidget() == nullptr);
    }

    void theWarningOfADamagedPackDraftOpensOverTheWindow() {
        store(Store::current().path(u"autosave/1.linkpack"_s), "{");
        PlayDriver player;
        QVERIFY(player.launch());
        player.key(Qt::Key_2, Qt::ControlModifier);
        player.window.designMode().beginPack();
        EVENTUALLY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr);
        QCOMPARE(QApplication::activeModalWidget()->parentWidget(), &player.window);
    }

    void quittingAsksAboutADesignThatCouldNotBeStored() {
        // A folder in the file's place fails the write for any user, root too.
        const QString draft = Store::current().path(u"autosave/1.lastdesign"_s);
        PlayDriver player;
        QVERIFY(player.launch());
        DesignMode& design = player.window.designMode();
        QVERIFY(QDir().mkpath(draft));
        QVERIFY(design.openPack(Pack{"Mine", "", {{rowOfPairs()}}}, scratchFile(u"mine.linkpack"_s)));
        QVERIFY(player.takeProblem().contains(u"cannot be saved automatically"));

        QString question;
        QTimer::singleShot(0, [&] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            question = box->text();
            QTest::keyClick(box, Qt::Key_Escape);
        });
        QVERIFY(!player.window.close());
        QVERIFY(question.contains(u"lost if you quit") && question.contains(u"1.lastdesign"));
        QVERIFY(QDir().rmdir(draft));
        QVERIFY(player.window.close());
        QCOMPARE(StoredDesign::read(readFile(draft)).design.pack->title, "Mine");
    }

    void aChangeOfLanguageKeepsAGameThatCouldNotBeStored() {
        settings::pauseWhenAway.set(false);
        {
            PlayDriver player;
            QVERIFY(player.launch() && player.play(rowOfPairs()));
            QCOMPARE(Store::current().files().flush(), QStringList());
            QVERIFY(QFile::remove(autosaved()) && QDir().mkdir(autosaved()));
            player.take({{1, 1}, {2, 1}});
            QVERIFY(player.takeProblem().contains(u"cannot be saved automatically"));
            player.take({{3, 1}, {4, 1}});
            QVERIFY(player.window.closeToReopen());
        }
        PlayDriver next;
        QVERIFY(next.launch());
        QCOMPARE(next.game().board(), boardOf(". . . . C C D D E E"));
    }

    void largeWorkIsNotReadAtTheStart() {
        const QByteArray padding(9 << 20, '\n');
        SavedGame large = freshGame({.board = rowOfPairs()}, Pace::Classic);
        large.game.perform(Pair{{1, 1}, {2, 1}});
        store(autosaved(), writeGame(large) + padding);
        store(Store::current().path(u"autosave/1.design"_s), readFile(fixture("version-1.design")) + padding);
        QCOMPARE(MainWindow::pageToResume(), MainWindow::Page::Play);
        PlayDriver player;
        QVERIFY(player.launch() && player.mode().isAtHome() && !player.session().hasGame());
        QVERIFY(player.chooseAtHome(u"Large game"_s));
        QCOMPARE(player.game().board(), large.game.board());
        QCOMPARE(player.window.designMode().document().board().tileCount(), 4);
    }

    void saysOnceThatSettingsCannotBeSaved() {
        store(QFileInfo(Store::current().settingsFile()).path(), "a file where their folder belongs");
        PlayDriver player;
        QVERIFY(player.launch());
        settings::tileSet.set(QStringLiteral("mahjong"));
        player.key(Qt::Key_C);
        QVERIFY(player.takeProblem().contains(u"settings cannot be saved"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(settings::tileSet.get(), QStringLiteral("mahjong"));
    }

    void savesAndOpensAGameByName() {
        PlayDriver player;
        QVERIFY(player.launch());
        player.take(player.winningMoves().front());
        const Board position = player.game().board();
        const QString path = scratchFile(u"mine.linkgame"_s);
        player.mode().saveGame(path);
        EVENTUALLY_VERIFY(QFile::exists(path));
        QVERIFY(player.play(rowOfPairs()));
        QVERIFY(player.open(path));
        QCOMPARE(player.game().board(), position);
        QVERIFY(player.game().canUndo());
    }

    void opensABoardAndShowsItsNameAsPlainText() {
        PlayDriver player;
        QVERIFY(player.launch());
        const QString path = scratchFile(u"board.linkup"_s);
        store(path, "linkleap board 1\nname: <b>Mine</b>\ngravity: up\n\n? ? #\n. ? ?\n");
        QVERIFY(player.open(path));
        QCOMPARE(player.label("title"), u"<b>Mine</b>"_s);
        QCOMPARE(player.mode().status().findChild<QLabel*>(u"title"_s)->textFormat(), Qt::PlainText);
        QCOMPARE(player.game().tilesLeft(), 4);
        QCOMPARE(player.game().board().rules.gravity, Gravity::Up);
    }

    void sendsEachKindOfFileToItsMode() {
        PlayDriver player;
        QVERIFY(player.launch());
        QVERIFY(player.open(fixture("version-1.linkscene")));
        QCOMPARE(player.window.page(), MainWindow::Page::Knight);
        QCOMPARE(player.window.knightMode().scene().target, (Point{6, 6}));
        QVERIFY(player.open(fixture("version-1.linkgame")));
        QCOMPARE(player.window.page(), MainWindow::Page::Play);
        QCOMPARE(player.game().step(), 2U);
        store(scratchFile(u"cases.txt"_s), "1\n0 0 3 6\n1\n1 2\n");
        QVERIFY(player.open(scratchFile(u"cases.txt"_s)));
        QCOMPARE(player.window.page(), MainWindow::Page::Knight);
        QCOMPARE(player.window.knightMode().scene().target, (Point{3, 6}));
    }

    void versionOneSettingsAndRecoveredDesignStillOpen() {
        store(Store::current().settingsFile(), readFile(fixture("version-1.ini")));
        QCOMPARE(settings::tileSet.get(), QStringLiteral("mahjong"));
        QCOMPARE(settings::animation.get(), AnimationSpeed::Fast);
        QCOMPARE(settings::language.get(), u"zh_CN"_s);
        const Board shape = boardOf("? ? # / ? ? .", {.gravity = Gravity::Down});
        QCOMPARE(storedSetup(), (GameSetup{shape, 2, Difficulty::Hard, Pace::Relaxed}));

        QVERIFY(!DesignFiles::hasWorkToRecover());
        store(Store::current().path(u"autosave/1.design"_s), readFile(fixture("version-1.design")));
        QVERIFY(DesignFiles::hasWorkToRecover());
        MainWindow window;
        QCOMPARE(window.designMode().document().board(), shape);
        QCOMPARE(window.designMode().document().path(), u"boards/café.linkup"_s);
        QVERIFY(!DesignFiles::hasWorkToRecover()); // this window holds it now
    }

    void showsTheHomePageWhenTheFirstBoardOpenedCannotBeDealt() {
        PlayDriver player;
        player.window.show();
        player.mode().playBoard(boardOf("? # ?", {.border = Border::Closed}));
        QVERIFY(player.takeProblem().contains(u"cannot be cleared"));
        EVENTUALLY_VERIFY(player.mode().isAtHome());
    }

    void aBadFileNamesItsLineAndChangesNothing() {
        PlayDriver player;
        QVERIFY(player.launch());
        const Board before = player.game().board();
        const QString path = scratchFile(u"bad.linkup"_s);
        store(path, "linkleap board 1\ngravty: up\n\nA A\n");
        player.window.openFile(path);
        QVERIFY(player.takeProblem().contains(u"bad.linkup:2:"));
        store(path, "segments: 1\n? .\n. ?\n");
        QVERIFY(player.open(path));
        QVERIFY(player.takeProblem().contains(u"cannot be cleared"));
        QCOMPARE(player.game().board(), before);
    }
};

const Suite childToKill(u"play-until-killed"_s, [](const QStringList& arguments) {
    Store shared(arguments.value(1), arguments.value(1) + u"/child.ini"_s);
    return playUntilKilled();
});

LINKLEAP_SUITE(StorageTest)
#include "storage_test.moc"
