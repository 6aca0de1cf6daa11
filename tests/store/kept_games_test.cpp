#include "formats/own/game_file.h"
#include "store/kept_games.h"
#include "store_test.h"
#include "support/suite.h"

using namespace linkleap;

class KeptGamesTest : public StoreTest {
    Q_OBJECT

    /// The tiles left in each game that Continue lists, the fewest first.
    static QList<int> toContinue(const KeptGames& kept) {
        QList<int> tiles;
        for (const SavedGame& saved : kept.shelf().toContinue(kept.shelf().latest())) {
            tiles += saved.game.tilesLeft();
        }
        std::ranges::sort(tiles);
        return tiles;
    }

    QList<int> toContinueAtNextStart() {
        restart();
        KeptGames kept;
        kept.restore();
        return toContinue(kept);
    }

    void makeOlder(const char* name) const {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
    }

private slots:
    void init() { startAfresh(); }

    void anUntouchedGameInASecondWindowHidesNone() {
        {
            KeptGames first;
            KeptGames second;
            first.keep(gameOfPairs(5, 1));
            second.keep(gameOfPairs(9, 0));
        }
        makeOlder("autosave/1.linkgame");
        QCOMPARE(toContinueAtNextStart(), QList{8});
        QVERIFY(!QFile::exists(path("autosave/2.linkgame")));
    }

    void theGamesOfSeveralWindowsAllComeBack() {
        {
            std::array<KeptGames, 3> windows;
            for (int pairs = 3; KeptGames & window : windows) {
                window.keep(gameOfPairs(pairs++, 1));
            }
        }
        makeOlder("autosave/1.linkgame");
        QCOMPARE(toContinueAtNextStart(), (QList{4, 6, 8}));
        for (const auto& [taken, left] : {std::pair(2, QList{2, 6, 8}), {3, QList{6, 8}}}) {
            {
                KeptGames kept;
                kept.restore();
                kept.keep(gameOfPairs(3, taken));
            }
            QCOMPARE(toContinueAtNextStart(), left);
        }
    }

    void aDamagedGameHidesNoOther() {
        put(path("autosave/1.linkgame"), writeGame(gameOfPairs(3, 1)));
        makeOlder("autosave/1.linkgame");
        put(path("autosave/2.linkgame"), "{");
        KeptGames kept;
        QVERIFY(kept.restore());
        QCOMPARE(toContinue(kept), QList{4});
        QCOMPARE(setAsideFrom(path("autosave/2.linkgame")), QByteArrayList{"{"});
        QCOMPARE(troubles().size(), 1);
    }

    void aLargeGameIsReadOnlyWhenAskedFor() {
        const QString large = path("autosave/1.linkgame");
        put(large, writeGame(gameOfPairs(3, 1)) + QByteArray(9 << 20, ' '));
        {
            KeptGames kept;
            QVERIFY(!kept.restore());
            kept.keep(gameOfPairs(5, 1));
        }
        {
            KeptGames kept;
            kept.restore();
            QCOMPARE(toContinue(kept), QList{8});
            QCOMPARE(kept.largeGames(), QStringList{large});
            kept.adopt(large, KeptGames::readLarge(large));
            QCOMPARE(toContinue(kept), (QList{4, 8}));
            kept.keep(gameOfPairs(3, 2));
        }
        QCOMPARE(toContinueAtNextStart(), (QList{2, 8}));
        QVERIFY(!QFile::exists(large));
    }
};

LINKLEAP_SUITE(KeptGamesTest)
#include "kept_games_test.moc"
