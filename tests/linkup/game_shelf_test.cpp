#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "linkup/ways/arcade.h"
#include "linkup/ways/game_shelf.h"
#include "session_table.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

/// Told apart by their sizes.
SavedGame gameOfPairs(int pairs, int moves, Origin origin = {}) {
    SavedGame saved = freshGame({.board = rowOfTwins(pairs)}, Pace::Classic, Way(std::move(origin)));
    for (Coord pair = 1; pair <= moves; ++pair) {
        saved.game.perform(Pair{{2 * pair - 1, 1}, {2 * pair, 1}});
    }
    return saved;
}

int pairsOf(const SavedGame* saved) {
    return saved == nullptr ? 0 : saved->game.tileCount() / 2;
}

Origin shelvedDaily() {
    return {Origin::Kind::Daily, "2026-12-21"};
}

} // namespace

class GameShelfTest : public QObject {
    Q_OBJECT

private slots:
    void anUntouchedDealNeverPushesOutAPlayedGame() {
        GameShelf shelf;
        shelf.keep(gameOfPairs(2, 0));
        QCOMPARE(shelf.keep(gameOfPairs(3, 1)), std::vector{Slot::Free});
        QVERIFY(shelf.keep(gameOfPairs(4, 0)).empty());
        QVERIFY(shelf.keep(gameOfPairs(5, 0)).empty());
        QCOMPARE(pairsOf(shelf.latest()), 3);
        QCOMPARE(pairsOf(shelf.before(gameOfPairs(5, 0))), 3);

        QCOMPARE(shelf.keep(gameOfPairs(5, 1)), (std::vector{Slot::Previous, Slot::Free}));
        QCOMPARE(pairsOf(shelf.before(gameOfPairs(5, 1))), 3);
        shelf.keep(gameOfPairs(3, 1));
        QCOMPARE(pairsOf(shelf.in(Slot::Free)), 3);
        QCOMPARE(pairsOf(shelf.in(Slot::Previous)), 5);
    }

    void eachWayOfPlayingKeepsItsOwnGameUntilItIsFinished() {
        GameShelf shelf;
        const Origin level{Origin::Kind::Level, "01-hello"};
        shelf.keep(gameOfPairs(2, 1));
        shelf.keep(gameOfPairs(3, 1, shelvedDaily()));
        shelf.keep(gameOfPairs(4, 1, level));
        shelf.keep(gameOfPairs(3, 0, shelvedDaily())); // a restart
        QCOMPARE(shelf.find(shelvedDaily())->game.step(), 1U);
        QCOMPARE(shelf.before(gameOfPairs(4, 0, level)), shelf.find(level));
        QCOMPARE(pairsOf(shelf.in(Slot::Free)), 2);
        QVERIFY(!shelf.in(Slot::Previous) && !shelf.find({Origin::Kind::Daily, "2026-12-22"}));

        QCOMPARE(shelf.keep(gameOfPairs(4, 4, level)), std::vector{slotOf(Origin::Kind::Level)});
        QVERIFY(!shelf.find(level));
        QCOMPARE(pairsOf(shelf.latest()), 3);
    }

    void anUntouchedFreeDealGoesOnceAnotherGameIsPlayed() {
        GameShelf shelf;
        shelf.keep(gameOfPairs(2, 0));
        shelf.keep(gameOfPairs(3, 0, shelvedDaily()));
        QCOMPARE(pairsOf(shelf.in(Slot::Free)), 2);
        shelf.keep(gameOfPairs(3, 3, shelvedDaily()));
        QVERIFY(!shelf.latest());
    }

    void anArcadeRunIsKeptBetweenItsBoards() {
        GameShelf shelf;
        Table table;
        table.open(ArcadeRun().game({.board = rowOfTwins(2)}));
        table.win({});
        shelf.keep(table.session.saved());
        const ArcadeRun next = ArcadeRun::after(*shelf.in(slotOf(Origin::Kind::Arcade))).value();
        QCOMPARE(shelf.keep(next.game({.board = rowOfTwins(3)})), std::vector{slotOf(Origin::Kind::Arcade)});
        QVERIFY(shelf.keep(ArcadeRun{.seed = 2}.game({.board = rowOfTwins(4)})).empty());
        QCOMPARE(pairsOf(shelf.latest()), 3);
    }

    void theFirstReleasesAutosaveComesBackWhateverItHeld() {
        QCOMPARE(suffixOf(Slot::Free), "linkgame");
        SavedGame old = readGame(readFile(QStringLiteral(LINKLEAP_FIXTURES "/version-1.linkgame")));
        old.way = Way(shelvedDaily());
        GameShelf shelf;
        shelf.restore(Slot::Free, old);
        shelf.keep(gameOfPairs(5, 0));
        QCOMPARE(shelf.find(old.origin())->game.board(), old.game.board());
        QVERIFY(!shelf.find(Origin()));
        QCOMPARE(shelf.keep(old), (std::vector{slotOf(Origin::Kind::Daily), Slot::Free}));
        QVERIFY(!shelf.in(Slot::Free));
    }
};

LINKLEAP_SUITE(GameShelfTest)
#include "game_shelf_test.moc"
