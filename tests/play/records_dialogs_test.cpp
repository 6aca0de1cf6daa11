#include "board/live_session.h"
#include "linkup/session/game_setup.h"
#include "play/dialogs/daily_dialog.h"
#include "play/dialogs/records_dialog.h"
#include "play/dialogs/times_chart.h"
#include "store/ghosts.h"
#include "store/open_pack.h"
#include "store/record_book.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class RecordsDialogsTest : public GuiTest {
    Q_OBJECT

    /// In a window of its own, which has written its records by the time that this returns.
    void winPair(const char* rows, Milliseconds time, bool withHint = false) {
        LiveSession session;
        RecordBook book;
        session.recordIn(book);
        session.start(freshGame({.board = plain::boardOf(rows)}, Pace::Classic));
        QVERIFY(!withHint || session.takeHint());
        passTime(time);
        session.pick(0);
        session.pick(1);
    }

    static QStringList columnOf(const QTreeWidget& table, int column) {
        QStringList texts;
        for (int row = 0; row < table.topLevelItemCount(); ++row) {
            texts += table.topLevelItem(row)->text(column);
        }
        return texts;
    }

private slots:
    void init() { startAfresh(); }

    void eachKindShowsItsTopTenCountsAndChart() {
        winPair("A A", 5s);
        winPair("A . A", 70s);
        winPair("A . A", 20s);
        winPair("A . A", 9s, true);
        winPair("A . A", 2s); // the hint has marked the deal, though that window has closed
        RecordsDialog dialog(RecordBook().read(), nullptr);
        QVERIFY(showAndActivate(dialog, {640, 460}));
        QCOMPARE(dialog.size(), QSize(640, 460));
        auto& kinds = *dialog.findChild<QListWidget*>();
        const auto& table = *dialog.findChild<QTreeWidget*>(u"topTen"_s);
        QVERIFY(!table.isVisible());
        QCOMPARE(dialog.findChild<QTreeWidget*>(u"latest"_s)->topLevelItemCount(), 5);
        QTest::keyClick(&kinds, Qt::Key_Down);
        QVERIFY(!dialog.findChild<TimesChart*>()->isVisible());
        QCOMPARE(columnOf(table, 1), QStringList{u"0:05"_s});

        QTest::mouseClick(kinds.viewport(), Qt::LeftButton, {}, kinds.visualItemRect(kinds.item(2)).center());
        QCOMPARE(dialog.findChild<QLabel*>(u"counts"_s)->text(), u"Played 4, won 4"_s);
        QCOMPARE(columnOf(table, 1), (QStringList{u"0:20"_s, u"1:10"_s}));
        QCOMPARE(columnOf(table, 3), (QStringList{u"Attempt 2"_s, QString()}));
        const auto& chart = *dialog.findChild<TimesChart*>();
        QCOMPARE(chart.accessibleDescription(), u"1:10, 0:20, 0:09, 0:02"_s);
        QCOMPARE(dialog.grab().toImage().pixelColor(chart.mapTo(&dialog, chart.dotOf(0).toPoint())),
                 Theme::of(dialog.palette()).accent);
        QVERIFY(chart.dotOf(0).y() < chart.dotOf(1).y());

        QTest::mouseClick(dialog.findChild<QCheckBox*>(), Qt::LeftButton);
        QCOMPARE(columnOf(table, 1), (QStringList{u"0:02"_s, u"0:09"_s}));
    }

    void theLevelsShareOneRow() {
        Records records;
        for (const int level : {2, 0, 1}) {
            records.add({{OpenPack::campaign()->originOf(level)},
                         false,
                         10s * (level + 1),
                         0,
                         3,
                         1,
                         "2026-12-20",
                         1});
        }
        RecordsDialog dialog(records, nullptr);
        QVERIFY(showAndActivate(dialog));
        auto& kinds = *dialog.findChild<QListWidget*>();
        QCOMPARE(kinds.count(), 2);
        QTest::keyClick(&kinds, Qt::Key_Down);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(columnOf(*dialog.findChild<QTreeWidget*>(u"topTen"_s), 1), QStringList{u"0:20"_s});
    }

    void theBestRunOfADealIsKeptToRace() {
        winPair("A A", 8s);
        winPair("A A", 5s);
        winPair("A A", 1s, true);
        QCOMPARE(resultsWithGhosts(RecordBook().read()).at(0).time, 5s);
        RecordsDialog dialog(RecordBook().read(), nullptr);
        QVERIFY(showAndActivate(dialog));
        QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Down);
        std::vector<Milliseconds> times;
        connect(&dialog, &RecordsDialog::runChosen, this,
                [&](Fingerprint deal) { times = readGhost(deal)->times; });
        QTest::mouseClick(dialog.findChild<QPushButton*>(u"raceGhost"_s), Qt::LeftButton);
        QCOMPARE(times, std::vector<Milliseconds>{5s});
        QVERIFY(dialog.isHidden());
    }

    void anOpenBookSeesWhatAnotherWindowWrites() {
        RecordBook book;
        QVERIFY(book.read().all().empty());
        winPair("A A", 8s);
        QCOMPARE(book.read().all().size(), 1U);
        Record own = book.read().all().front();
        own.time = 3s;
        book.enter(own);
        QCOMPARE(book.read().all().size(), 2U);
        EVENTUALLY_COMPARE(RecordBook().read().all().size(), 2U);
        winPair("A A", 5s);
        EVENTUALLY_COMPARE(book.read().all().size(), 3U);
    }

    void theCalendarCopiesAResultAndPlaysAPastDay() {
        Records records; // today is 2026-12-21
        for (const char* day : {"2026-12-19", "2026-12-20"}) {
            records.add({{{Origin::Kind::Daily, day}}, false, 401s, 0, 2, 1, day, 1});
        }
        DailyDialog dialog(records, nullptr);
        QVERIFY(showAndActivate(dialog, {500, 440}));
        QList<QDate> chosen;
        connect(&dialog, &DailyDialog::dayChosen, this, [&](QDate day) { chosen += day; });
        auto* copy = dialog.findChild<QPushButton*>(u"copyResult"_s);
        auto* days = dialog.findChild<QTableView*>();
        QCOMPARE(dialog.findChild<QLabel*>(u"streak"_s)->text(), u"2 days in a row"_s);
        QVERIFY(!copy->isEnabled());

        QTest::keyClick(days, Qt::Key_Right); // tomorrow's board stays a secret
        QTest::keyClick(days, Qt::Key_Left);
        QTest::mouseClick(copy, Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 u"Linkleap daily 2026-12-20 · ★★☆ 6:41 · no help · 2 days in a row"_s);

        const QModelIndex secondWednesday = days->model()->index(2, 2);
        QTest::mouseClick(days->viewport(), Qt::LeftButton, {}, days->visualRect(secondWednesday).center());
        QCOMPARE(dialog.findChild<QLabel*>(u"result"_s)->text(), u"Not won yet"_s);
        QTest::keyClick(days, Qt::Key_Return);
        QCOMPARE(chosen, QList{QDate(2026, 12, 9)});
    }
};

LINKLEAP_SUITE(RecordsDialogsTest)
#include "records_dialogs_test.moc"
