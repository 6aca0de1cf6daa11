#include "store/ghosts.h"
#include "store/kept_games.h"
#include "store/record_book.h"
#include "store_test.h"
#include "support/suite.h"

#include <QProcess>

#include <iostream>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Each number of pairs is another deal, and all are of one kind. Returns the deal.
Fingerprint enterWin(RecordBook& book, int pairs, Milliseconds time) {
    SavedGame run = gameOfPairs(pairs, pairs);
    run.tally.elapsed = time;
    Record result = Record::of(run, "2026-12-21");
    result.category = {{}, Pace::Classic, 2, 1};
    book.enter(result, run);
    return result.deal;
}

Fingerprint winAndQuit(int pairs, Milliseconds time = 1s) {
    RecordBook book;
    return enterWin(book, pairs, time);
}

int storedWins() {
    const std::vector<Standing> standings = RecordBook().read().standings();
    return standings.empty() ? 0 : standings.front().won;
}

/// Takes a folder, a first time and a number of wins. It prints a line as each win is stored.
const Suite winningChild(u"win-games"_s, [](const QStringList& arguments) {
    Store store(arguments.value(1), arguments.value(1) + u"/child.ini"_s);
    RecordBook book;
    KeptGames kept;
    for (int win = 0; win < arguments.value(3).toInt(); ++win) {
        kept.keep(gameOfPairs(30, 1 + win % 20));
        enterWin(book, 1 + win % 15, Milliseconds(arguments.value(2).toInt() + win));
        book.finish();
        store.files().waitForWrites();
        std::cout << std::endl;
    }
    const QStringList troubles = store.takeTroubles();
    std::cerr << troubles.join(u'\n').toStdString();
    return static_cast<int>(troubles.size());
});

} // namespace

class RecordBookTest : public StoreTest {
    Q_OBJECT

    void startChild(QProcess& child, int firstTime, int wins) const {
        child.start(QCoreApplication::applicationFilePath(),
                    {u"win-games"_s, folder(), QString::number(firstTime), QString::number(wins)});
    }

private slots:
    void init() { startAfresh(); }

    void twoProgramsKeepEachOthersWins() {
        std::array<QProcess, 2> children;
        startChild(children[0], 1000, 20);
        startChild(children[1], 2000, 20);
        for (QProcess& child : children) {
            QVERIFY(child.waitForFinished(-1));
            QVERIFY2(child.exitCode() == 0, child.readAllStandardError().constData());
        }
        QCOMPARE(storedWins(), 40);
    }

    void readingAheadLosesAndDoublesNoWin() {
        winAndQuit(1);
        RecordBook book;
        book.read();
        for (int round = 0; round < 12; ++round) {
            winAndQuit(2, Milliseconds(1000 + round));
            QTest::qWait(round % 4); // so that the book hears of it at different stages of its own work
            enterWin(book, 3, Milliseconds(2000 + round));
            QTest::qWait(round % 3);
            book.finish();
            Store::current().files().waitForWrites();
            QCOMPARE(book.read().standings().front().won, 3 + 2 * round);
        }
    }

    void aKillLosesNoStoredWinAndDamagesNothing() {
        int stored = 0;
        for (int round = 1; round <= 5; ++round) {
            QProcess child;
            startChild(child, round * 1'000'000, 100'000);
            while (child.bytesAvailable() < round) {
                QVERIFY(child.waitForReadyRead(-1));
            }
            child.kill();
            QVERIFY(child.waitForFinished(-1));
            stored += static_cast<int>(child.readAll().count('\n'));
            QVERIFY(stored <= storedWins() && storedWins() <= stored + round);
            QVERIFY(KeptGames().restore());
            QCOMPARE(troubles(), QStringList());
        }
    }

    void aWinIsStoredWhileAnotherProgramHoldsTheLock() {
        winAndQuit(1);
        const QByteArray before = readFile(RecordBook::path());
        {
            QLockFile other(RecordBook::path() + u".lock"_s);
            QVERIFY(other.tryLock());
            QVERIFY(hasGhost(winAndQuit(2)));
            restart();
            QCOMPARE(storedWins(), 2);
            QCOMPARE(readFile(RecordBook::path()), before);
        }
        const QString unmerged = files().list(path("unmerged"), u".json"_s).at(0);
        const QByteArray content = readFile(unmerged);
        winAndQuit(3);
        QVERIFY(!QFile::exists(unmerged));
        QCOMPARE(storedWins(), 3);
        put(unmerged, content); // as if a kill had come between the merge and the removal
        QCOMPARE(storedWins(), 3);
    }

    void recordsThatCannotBeReadAreKeptAndSoIsTheWin() {
        winAndQuit(1);
        // A folder in the file's place fails the read for any user, root too.
        QVERIFY(QFile::rename(RecordBook::path(), path("away")) && QDir().mkdir(RecordBook::path()));
        winAndQuit(2);
        winAndQuit(3);
        QCOMPARE(troubles().size(), 1);
        restart();
        QVERIFY(QDir().rmdir(RecordBook::path()) && QFile::rename(path("away"), RecordBook::path()));
        QCOMPARE(storedWins(), 3);
    }

#ifdef Q_OS_UNIX
    void aWinOutlastsAFullDisk() {
        winAndQuit(1);
        std::optional<FullDisk> full(std::in_place);
        winAndQuit(2);
        const QStringList unwritten = files().flush();
        const int winsMeanwhile = storedWins();
        full.reset();
        QCOMPARE(unwritten.size(), 1);
        QCOMPARE(winsMeanwhile, 2);
        QCOMPARE(files().flush(), QStringList());
        restart();
        QCOMPARE(storedWins(), 2);
    }
#endif

    void ghostsOutlastRecordsThatWereSetAside_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("damaged") << "{\"format\":"_ba;
        QTest::newRow("newer") << R"({"format":"linkleap records","version":99})"_ba;
    }

    void ghostsOutlastRecordsThatWereSetAside() {
        QFETCH(QByteArray, content);
        const Fingerprint old = winAndQuit(1);
        put(RecordBook::path(), content);
        winAndQuit(2);
        winAndQuit(3);
        QVERIFY(readGhost(old));
        QCOMPARE(storedWins(), 2);
        QCOMPARE(setAsideFrom(RecordBook::path()), QByteArrayList{content});
        QCOMPARE(troubles().size(), 1);
    }

    void onlyTheTopTenHaveGhosts() {
        const Fingerprint pushedOut = winAndQuit(1, 60s);
        for (int pairs = 2; pairs <= 11; ++pairs) {
            QVERIFY(hasGhost(pushedOut));
            winAndQuit(pairs);
        }
        QVERIFY(!hasGhost(pushedOut));
        QVERIFY(!hasGhost(winAndQuit(12, 60s)));
        QCOMPARE(QDir(path("runs")).entryList(QDir::Files).size(), 10);
    }

    void aGhostThatCannotBeReadIsNotOverwritten() {
        const Fingerprint deal = winAndQuit(1);
        const QString ghost = path("runs/") + QString::number(deal) + u".linkgame"_s;
        put(ghost, "{");
        winAndQuit(1, 5s);
        QCOMPARE(setAsideFrom(ghost), QByteArrayList{"{"});
        QVERIFY(readGhost(deal));
    }
};

LINKLEAP_SUITE(RecordBookTest)
#include "record_book_test.moc"
