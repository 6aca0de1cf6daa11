#include "formats/own/game_file.h"
#include "formats/own/records_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "linkup/records/calendar.h"
#include "linkup/records/daily_log.h"
#include "session_table.h"
#include "support/suite.h"

#include <QDate>

#include <set>

using namespace linkleap;
using namespace std::chrono_literals;
using plain::boardOf;

namespace {

Record dailyWin(const char* day, const char* wonOn, Milliseconds time = 60s, bool helped = false) {
    return {{{Origin::Kind::Daily, day}}, helped, time, 0, 1, 1, wonOn, 5};
}

Records recordsIn(const char* fixture) {
    return readRecords(readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + QLatin1StringView(fixture)));
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverMakesAGameEasierMakesAnotherCategory() {
        const GameSetup usual{.shape = Board(6, 4, Cell::undealt())};
        std::vector<GameSetup> setups(8, usual);
        setups[1].faces = 1;
        setups[2].difficulty = Difficulty::Easy;
        setups[3].shape.set({1, 1}, Cell::wall());
        setups[3].shape.set({6, 4}, Cell::wall());
        setups[4].shape.set({1, 1}, {});
        setups[4].shape.set({6, 4}, {});
        setups[5].shape.rules.gravity = Gravity::Down;
        setups[6].pace = Pace::TimeAttack;
        setups[7].flowersMatch = true;
        std::set<Category> categories;
        for (const GameSetup& setup : setups) {
            categories.insert(Category::of(dealtGame(setup.request(1), setup.pace)));
        }
        QCOMPARE(categories.size(), setups.size());
        QVERIFY(categories.contains(Category::of(dealtGame(usual.request(2)))));
        // The same tiles from a file may have been laid out to be easy.
        const Board byHand = dealtGame(usual.request(1)).game.start();
        QVERIFY(!categories.contains(Category::of(freshGame({.board = byHand}, Pace::Classic))));
    }

    void helpSticksToADealWhicheverWayThePlayerComesBack() {
        const Origin today{Origin::Kind::Daily, "2026-12-21"};
        const SavedGame daily = dealtGame({Board(6, 4, Cell::undealt()), 3}, Pace::Classic, today);
        Table table;
        table.open(daily);
        table.session.showSolution();
        table.session.restart();
        QCOMPARE(table.session.tally().help(), Help::Earlier);
        table.open(freshGame({.board = trapBoard()}, Pace::Classic));
        QVERIFY(!table.session.tally().isHelped());

        Table nextLaunch;
        nextLaunch.records = readRecords(writeRecords(table.records));
        Board renamed = readShareCode(writeShareCode(daily.game.start())).value();
        renamed.name = "Another name";
        for (const SavedGame& again : {freshGame({.board = renamed}, Pace::TimeAttack), daily}) {
            nextLaunch.open(again);
            QCOMPARE(nextLaunch.session.tally().help(), Help::Earlier);
        }
        nextLaunch.win(1s);
        QVERIFY(nextLaunch.onlyRecord().helped);
        QCOMPARE(nextLaunch.records.starsFor(today), 1);
    }

    void theMarkOfHelpLapsesAfterAWeek() {
        Table table(rowOfTwins(2), Pace::Classic);
        const SavedGame fresh = table.session.saved();
        QVERIFY(table.session.takeHint());
        for (const auto& [date, stars] : {std::pair("2026-12-27", 1), std::pair("2026-12-28", 3)}) {
            table.time.date = date;
            table.open(fresh);
            table.win(1s);
            QCOMPARE(table.session.tally().stars(), stars);
        }
        table.records.enter(DealNote{1, 1, "2027-01-04"});
        QCOMPARE(table.records.dealNotes().size(), 1U);
    }

    void gamesCountAsPlayedFromTheirFirstMove() {
        Table table(rowOfTwins(2), Pace::Classic);
        table.session.restart();
        QVERIFY(table.records.standings().empty());
        table.takePair(1);
        table.session.undo();
        table.takePair(2);
        table.open(readGame(writeGame(table.session.saved())));
        table.session.restart();
        table.win(1s);
        const Standing standing = table.records.standings().at(0);
        QCOMPARE(standing.played, 2);
        QCOMPARE(standing.won, 1);
        QCOMPARE(table.onlyRecord().attempt, 2);
    }

    /// Against a list that forgets nothing.
    void thinningKeepsTheTopTensTheHistoryAndTheCount() {
        Random random(5);
        Records records;
        std::vector<Record> every;
        const auto bestTimes = [&](bool helped) {
            std::map<Fingerprint, Milliseconds> bestOfDeal;
            for (const Record& result : every) {
                if (result.helped == helped) {
                    Milliseconds& best = bestOfDeal.emplace(result.deal, result.time).first->second;
                    best = std::min(best, result.time);
                }
            }
            std::vector<Milliseconds> times;
            times.reserve(bestOfDeal.size());
            for (const auto& [deal, time] : bestOfDeal) {
                times.push_back(time);
            }
            std::ranges::sort(times);
            times.resize(std::min(times.size(), Standing::places));
            return times;
        };
        for (int game = 0; game < 150; ++game) {
            const Milliseconds time(random.below(900) * 1000 + game);
            const Record result{Category(),   random.below(3) == 0,  time, 0, 1, 1,
                                "2026-01-02", 1U + random.below(40U)};
            const auto before = bestTimes(result.helped);
            every.push_back(result);
            const auto after = bestTimes(result.helped);
            const Placing placing = records.add(result);
            const auto place = std::ranges::find(after, time);
            QCOMPARE(placing.rank, place == after.end() ? 0 : place - after.begin() + 1);
            QCOMPARE(placing.isNewBest, !before.empty() && time < before.front());
            QVERIFY(
                std::ranges::equal(records.standingOf({}).topTen(result.helped), after, {}, &Record::time));
        }
        const Standing standing = records.standingOf({});
        QCOMPARE(standing.won, 150);
        QVERIFY(std::ranges::equal(standing.history(), std::span(every).last(50), {}, &Record::time,
                                   &Record::time));
        QVERIFY(records.all().size() <= 70);
        QCOMPARE(readRecords(writeRecords(records)), records);
    }

    void everyResultOfTheFirstReleaseIsKept() {
        Records records = recordsIn("version-1-records.json");
        const std::vector<Record> old = records.all();
        for (Fingerprint deal = 1; deal <= 70; ++deal) {
            records.add({old[0].category, true, 1s, 9000, 1, 1, "2027-01-01", deal});
            records.enter(GamesPlayed{old[0].category, 2});
        }
        records = readRecords(writeRecords(records));
        for (const Record& result : old) {
            QCOMPARE(std::ranges::count(records.all(), result), 1);
        }
        QCOMPARE(records.standingOf(old[0].category).won, 3 + 70);
        QCOMPARE(records.standingOf(old[0].category).played, 3 + 140);
        QCOMPARE(DailyLog(records).streak(QDate(2026, 12, 25).toJulianDay()), 1);
    }

    void versionTwoRecordsOpen() {
        const Records records = recordsIn("version-2-records.json");
        const Record& result = records.all().at(0);
        QCOMPARE(result.category.faces, 3);
        QCOMPARE(result.category.difficulty, Difficulty::Hard);
        QCOMPARE(result.attempt, 2);
        QCOMPARE(records.standingOf(result.category).played, 5);
        QCOMPARE(records.all().at(1).boards, 4);
        // Stored fingerprints must go on meaning the same deal.
        QCOMPARE(records.noteOn(fingerprintOf(boardOf("A A B / B C C")), "2026-12-26").helpedOn,
                 "2026-12-24");
    }

    void julianDaysAreQts() {
        for (QDate day(1999, 12, 1); day.year() < 2101; day = day.addDays(37)) {
            QCOMPARE(julianDayOf(day.toString(Qt::ISODate).toStdString()), day.toJulianDay());
        }
        for (const char* wrong : {"", "2026-02-30", "2026-1-02", "20x6-01-02", "2026/01/02", "2026-13-01"}) {
            QVERIFY2(!julianDayOf(wrong), wrong);
        }
    }

    void aStreakCountsDaysWonOnTheDay() {
        Records records;
        for (const char* day : {"2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01"}) {
            records.add(dailyWin(day, day, 60s, true));
        }
        records.add(dailyWin("2026-12-30", "2027-01-01"));
        records.add(dailyWin("2026-12-31", "2027-01-01", 90s));
        const DailyLog log(records);
        const std::int64_t newYear = QDate(2027, 1, 1).toJulianDay();
        QCOMPARE(log.streak(newYear), 2);
        QCOMPARE(log.streak(newYear + 1), 2);
        QCOMPARE(log.streak(newYear + 2), 0);
        QCOMPARE(log.longestStreak(), 3);
        QVERIFY(!log.on(newYear - 3) && !log.on(newYear - 2)->onTheDay);
        QCOMPARE(log.on(newYear - 1)->best.time, 90s);
    }

    void theDailyBoardsOfAWeekdayShareATopTen() {
        Records records;
        records.add(dailyWin("2026-12-21", "2026-12-21"));
        records.add(dailyWin("2026-12-22", "2026-12-22"));
        Record nextMonday = dailyWin("2026-12-28", "2026-12-28", 50s);
        ++nextMonday.deal;
        QVERIFY(records.add(nextMonday).isNewBest);
        QCOMPARE(records.standings().size(), 2U);
        QCOMPARE(records.standings()[0].kind.origin.id, "1");
        QCOMPARE(records.standings()[0].topTen(false).size(), 2U);
    }
};

LINKLEAP_SUITE(RecordsTest)
#include "records_test.moc"
