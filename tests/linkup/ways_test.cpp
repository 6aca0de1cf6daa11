#include "formats/own/game_file.h"
#include "linkup/session/peeking.h"
#include "linkup/ways/arcade.h"
#include "linkup/ways/game_shelf.h"
#include "linkup/ways/pack_progress.h"
#include "linkup/ways/race.h"
#include "session_table.h"
#include "support/suite.h"

#include <set>

using namespace linkleap;
using namespace std::chrono_literals;
using plain::boardOf;

namespace {

Way christmasDaily() {
    return Way({Origin::Kind::Daily, "2026-12-25"});
}

/// What the window makes of a file in which someone has taken so many pairs of a row of twins.
SavedGame openedAfter(int pairs, SavedGame fresh) {
    Table theirs;
    theirs.open(std::move(fresh));
    for (int pair = 1; pair <= pairs; ++pair) {
        theirs.takePair(pair, 1s);
    }
    SavedGame opened = readGame(writeGame(theirs.session.saved()));
    opened.fromFile = true;
    return opened;
}

SavedGame threePairs(const Way& way = Way()) {
    return freshGame({.board = rowOfTwins(3)}, Pace::Classic, way);
}

/// A way that changes with each pair, as one of taking turns would.
class CountingWay : public Way {
public:
    std::unique_ptr<Way> clone() const override { return std::make_unique<CountingWay>(*this); }
    void restart() override { pairs = 0; }
    std::optional<Reward> score(Tally& tally, int tilesLeft) override {
        pairs += tilesLeft < tally.fewestTiles ? 1 : 0;
        return Way::score(tally, tilesLeft);
    }
    std::optional<Record> resultOf(const SavedGame& /*saved*/, const std::string& /*today*/) const override {
        return std::nullopt;
    }

    int pairs = 0;
};

} // namespace

class WaysTest : public QObject {
    Q_OBJECT

private slots:
    void aWayKeepsItsOwnStateAndDecidesWhatIsRecorded() {
        Table table;
        table.open(threePairs(CountingWay()));
        table.takePair(1);
        const SavedGame copy = table.session.saved();
        table.win(1s);
        QCOMPARE(copy.way->as<CountingWay>()->pairs, 1);
        QCOMPARE(table.session.way().as<CountingWay>()->pairs, 3);
        QVERIFY(table.records.all().empty());
        table.session.restart();
        QCOMPARE(table.session.way().as<CountingWay>()->pairs, 0);
    }

    void theNamesOnDiskAreDistinctAndAsReleased() {
        std::set<std::string_view> suffixes;
        std::string released;
        for (const Slot slot : allSlots) {
            QVERIFY(suffixes.insert(suffixOf(slot)).second);
        }
        for (const WayRules& way : std::span(wayTable).first(5)) {
            released.append(way.name).append(":").append(way.suffix).append(" ");
        }
        QCOMPARE(released, "free:linkgame daily:daily-linkgame level:level-linkgame arcade:arcade-linkgame "
                           "race:race-linkgame ");
        QCOMPARE(suffixOf(Slot::Previous), "previous-linkgame");
    }

    void aGameFromAFileIsNeverRecordedEvenAfterAnAutosave() {
        const SavedGame race = raceAgainstGhost(openedAfter(1, threePairs())).value();
        for (const SavedGame& fresh : {threePairs(), threePairs(christmasDaily()), race,
                                       threePairs(Way({Origin::Kind::Level, "01-hello"}))}) {
            for (const int pairsTaken : {0, 2}) {
                Table table;
                table.open(openedAfter(pairsTaken, fresh));
                table.open(readGame(writeGame(table.session.saved())));
                table.win({});
                QCOMPARE(table.all<news::Won>().size(), 1U);
                QVERIFY(table.records.standings().empty());
            }
        }
    }

    void aWinThatAFileHoldsIsNotThePlayers() {
        SavedGame theirs = openedAfter(3, threePairs());
        theirs.tally.recorded = false;
        Table table;
        table.open(theirs);
        table.session.undo();
        table.session.redo();
        QVERIFY(table.all<news::Won>().empty() && table.records.standings().empty());
    }

    void restartingOrRacingAFileMakesAGameOfOnesOwn() {
        SavedGame theirs = openedAfter(3, threePairs());
        theirs.tally.hints = 1;
        Table table;
        table.open(theirs);
        table.session.restart();
        table.win(2s);
        QVERIFY(!table.onlyRecord().helped && table.onlyRecord().attempt == 1);
        QCOMPARE(table.onlyRecord().time, 6s);
        table.open(raceAgainstGhost(theirs).value());
        table.win({});
        QCOMPARE(countRaces(table.records).won, 1);
    }

    void aRunFromAFileStaysUnrecordedOnItsLaterBoards() {
        const SavedGame cleared = openedAfter(2, ArcadeRun().game({.board = rowOfTwins(2)}));
        Table table;
        table.open(ArcadeRun::after(cleared).value().game({.board = rowOfTwins(3)}));
        table.takePair(1);
        table.time.time += 1h;
        table.session.tick();
        QVERIFY(table.session.isOver() && table.records.standings().empty());
    }

    void aFileNeverStandsInForThePlayersOwnGame() {
        SavedGame mine = openedAfter(1, threePairs(christmasDaily()));
        mine.fromFile = false;
        GameShelf shelf;
        shelf.keep(openedAfter(2, threePairs(christmasDaily())));
        QVERIFY(!shelf.find(mine.origin()));
        shelf.keep(mine);
        for (const int pairsTaken : {2, 3}) {
            shelf.keep(openedAfter(pairsTaken, threePairs(christmasDaily())));
            QCOMPARE(shelf.find(mine.origin())->game.step(), 1U);
            QCOMPARE(shelf.toContinue(nullptr).size(), pairsTaken == 2 ? 2U : 1U);
        }
    }

    void designGetsThePositionButOnlyTheShapeOfAnArcadeBoard() {
        QVERIFY(!boardForDesign(SavedGame()));
        const SavedGame begun = openedAfter(1, threePairs());
        QCOMPARE(boardForDesign(begun), begun.game.board());
        QCOMPARE(boardForDesign(openedAfter(3, threePairs())), rowOfTwins(3));
        const SavedGame arcade = ArcadeRun().game({.board = boardOf("A A #")});
        QVERIFY(!mayCopyBoard(arcade) && !couldGiveAway(*boardForDesign(arcade)));
        QCOMPARE(boardForDesign(arcade), boardOf("? ? #"));
        QCOMPARE(boardForDesign(openedAfter(1, arcade)), arcade.game.start());
    }

    void aBoardGivesAwayOnlyTheKeptGamesThatItShows() {
        const SavedGame begun = openedAfter(1, threePairs());
        GameShelf shelf;
        shelf.keep(begun);
        QCOMPARE(shelf.dealsGivenAwayBy(begun.game.board()), std::vector{fingerprintOf(rowOfTwins(3))});
        QVERIFY(shelf.dealsGivenAwayBy(boardOf("A B C A B C")).empty());
    }

    void helpMarksEveryGameButTheArcade() {
        for (const auto& [fresh, mark] : {std::pair(threePairs(), Help::Hint),
                                          {ArcadeRun().game({.board = rowOfTwins(3)}), Help::None}}) {
            Table table;
            table.open(fresh);
            QVERIFY(table.session.takeHint());
            QCOMPARE(table.session.helpMark(), mark);
            QCOMPARE(table.records.dealNotes().empty(), mark == Help::None);
        }
    }

    void aDealSeenInThePreviewIsNotOfferedAgainstTheClock() {
        DealPreview preview;
        QVERIFY(!preview.show(Pace::Classic) && !preview.spoilsDealFor(Pace::TimeAttack));
        QVERIFY(preview.show(Pace::Relaxed) && !preview.spoilsDealFor(Pace::Relaxed));
        QVERIFY(preview.spoilsDealFor(Pace::Classic));
        QVERIFY(!preview.spoilsDealFor(Pace::Classic));
    }

    void aPackIsFinishedByItsLastNewWinOrByItsLastLevel() {
        QVERIFY(!PackProgress({3, 0, 1}).isFinishedBy(2, 1));
        const PackProgress allWon({3, 2, 1});
        QVERIFY(allWon.isFinishedBy(1, 1) && !allWon.isFinishedBy(1, 2) && allWon.isFinishedBy(2, 2));
        QCOMPARE(allWon.starsInAll() - allWon.starsEarned(), 3);
    }
};

LINKLEAP_SUITE(WaysTest)
#include "ways_test.moc"
