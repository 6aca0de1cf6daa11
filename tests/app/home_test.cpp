#include "formats/text/files.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QClipboard>
#include <QListWidget>
#include <QTabBar>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// The ways in, and the games that wait there.
class HomeTest : public GuiTest {
    Q_OBJECT

    std::unique_ptr<PlayDriver> player_;

    [[nodiscard]] bool relaunch() {
        if (player_) {
            player_->window.close();
        }
        player_.reset();
        player_ = std::make_unique<PlayDriver>();
        player_->window.showPage(MainWindow::pageToResume());
        return player_->launch();
    }

    Board makeAMove() {
        player_->take(player_->winningMoves().front());
        return player_->game().board();
    }

private slots:
    void init() {
        startAfresh();
        QVERIFY(relaunch());
    }
    void cleanup() { player_.reset(); }

    void theFirstLaunchShowsABoardItsRuleAndTheTutorial() {
        QVERIFY(!player_->mode().isAtHome() && player_->session().mayMove());
        QVERIFY(player_->tip().contains(u"at most two turns"));
        QVERIFY(PlayDriver::press(player_->mode(), u"Start the tutorial"_s));
        QCOMPARE(player_->game().board(), OpenPack::campaign()->level(0).board);
        player_->win();
        QVERIFY(player_->chooseAtHome(u"Quick game"_s));
        QCOMPARE(player_->game().tilesLeft(), 112);
        QCOMPARE(player_->tip(), QString());
    }

    void theClockWaitsWhileANewcomerReadsTheRule() {
        passTime(1min);
        player_->key(Qt::Key_P);
        player_->key(Qt::Key_Return);
        passTime(1min);
        QCOMPARE(player_->session().tally().elapsed, 0ms);
        makeAMove();
        passTime(5s);
        QCOMPARE(player_->session().tally().elapsed, 5s);

        player_->key(Qt::Key_F2);
        QVERIFY(player_->settle() && !player_->session().isClockRunning());
        QVERIFY(player_->closeTip());
        QVERIFY(player_->session().isClockRunning() &&
                !PlayDriver::press(player_->mode(), u"Start the tutorial"_s));
    }

    void arrowKeysStayOnACard() {
        QVERIFY(player_->chooseAtHome(u"Arcade"_s));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            player_->key(key);
        }
        QVERIFY(player_->session().isClockRunning());
        passTime(1s);
        player_->key(Qt::Key_P);
        player_->key(Qt::Key_Right);
        QCOMPARE(qobject_cast<QAbstractButton*>(QApplication::focusWidget())->text(), u"New run"_s);
        player_->key(Qt::Key_Right);
        player_->key(Qt::Key_Return);
        QVERIFY(player_->session().isClockRunning());
    }

    void aLockedLevelSaysWhyAndAChapterCanBeSkippedTo() {
        settings::pauseWhenAway.set(false);
        QVERIFY(player_->chooseAtHome(u"Campaign"_s));
        QWidget& map = *QApplication::activeModalWidget();
        const OpenPack& campaign = *OpenPack::campaign();
        QVERIFY(becomesActive(map) && PlayDriver::press(map, campaign.levelTitle(13)));
        const auto* refusal = map.findChild<QLabel*>(u"refusal"_s);
        QVERIFY(refusal->isVisible() && refusal->text().startsWith(u"Level 14 is locked."));
        QVERIFY(player_->answerDialog(campaign.levelTitle(12)));
        QCOMPARE(player_->session().origin(), campaign.originOf(12));
        player_->win();
        QVERIFY(player_->answer(u"Level map"_s));
        QVERIFY(player_->answerDialog(campaign.levelTitle(15)));
        QCOMPARE(player_->session().origin(), campaign.originOf(15));
    }

    void eachCardLeadsToItsWayOfPlaying() {
        using enum Origin::Kind;
        for (const auto& [card, kind] :
             {std::pair(u"Daily"_s, Daily), {u"Arcade"_s, Arcade}, {u"Quick game"_s, Free}}) {
            QVERIFY(player_->chooseAtHome(card));
            QVERIFY(!player_->mode().isAtHome() && player_->session().origin().kind == kind);
        }
        for (const auto& [card, title] : {std::pair(u"Campaign"_s, u"Campaign"_s),
                                          {u"Race"_s, u"Race"_s},
                                          {u"Options…"_s, u"New Game"_s},
                                          {u"Calendar…"_s, u"Daily Boards"_s},
                                          {u"Records"_s, u"Records"_s}}) {
            QVERIFY(player_->chooseAtHome(card));
            QCOMPARE(QApplication::activeModalWidget()->windowTitle(), title);
            QApplication::activeModalWidget()->close();
            QVERIFY(player_->reactivate() && player_->mode().isAtHome());
        }
        QVERIFY(player_->chooseAtHome(u"Time attack…"_s) && player_->answerDialog(u"Play"_s));
        QCOMPARE(player_->cardTitle(), u"Time attack"_s);
    }

    void theHomePageWorksByKeyboardAndStopsTheClock() {
        QVERIFY(player_->closeTip());
        player_->key(Qt::Key_H, Qt::ControlModifier);
        passTime(1min);
        player_->key(Qt::Key_Escape);
        QVERIFY(player_->session().isClockRunning() && player_->board().hasFocus());
        QCOMPARE(player_->session().tally().elapsed, 0ms);

        player_->key(Qt::Key_H, Qt::ControlModifier);
        QCoreApplication::processEvents();
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            player_->key(key);
        }
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Arcade, board 1"_s);
        player_->key(Qt::Key_Return);
        QVERIFY(player_->session().isClockRunning());
    }

    void eachWayOfPlayingKeepsItsOwnGameOnDisk() {
        std::map<QString, Board> left;
        const auto leave = [&] { left[player_->label("title")] = makeAMove(); };
        leave();
        QVERIFY(player_->chooseAtHome(u"Daily"_s));
        leave();
        player_->mode().ways().levels.start(*OpenPack::campaign(), 1);
        leave();
        QVERIFY(player_->chooseAtHome(u"Arcade"_s) && player_->answer(u"Start"_s));
        leave();
        QVERIFY(player_->chooseAtHome(u"Race"_s) && player_->answerDialog(u"Fox"_s));
        QVERIFY(player_->answer(u"Start"_s));
        leave();
        QCOMPARE(left.size(), 5U);

        QVERIFY(relaunch());
        for (const auto& [title, board] : left) {
            QVERIFY2(player_->chooseAtHome(title), qPrintable(title));
            QCOMPARE(player_->game().board(), board);
        }
    }

    void aPlayerWhoIsBackTheNextDayStartsAtHome() {
        const Board left = makeAMove();
        player_.reset();
        QFile kept(Store::current().path(u"autosave/1.linkgame"_s));
        QVERIFY(kept.open(QIODevice::Append));
        QVERIFY(kept.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        QVERIFY(relaunch() && player_->mode().isAtHome());
        player_->key(Qt::Key_Return);
        QCOMPARE(player_->game().board(), left);
    }

    void theWindowComesBackAsItWasLeft() {
        const Board left = makeAMove();
        player_->key(Qt::Key_P);
        player_->key(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(relaunch() && relaunch()); // the second window never turns to Play
        QCOMPARE(player_->window.page(), MainWindow::Page::Knight);
        player_->key(Qt::Key_1, Qt::ControlModifier);
        passTime(1min);
        QCOMPARE(player_->cardTitle(), u"Paused"_s);
        QCOMPARE(player_->session().tally().elapsed, 0ms);
        QCOMPARE(player_->game().board(), left);

        QVERIFY(player_->answer(u"Resume"_s) && relaunch());
        QCOMPARE(player_->window.page(), MainWindow::Page::Play);
        QVERIFY(player_->session().isClockRunning());
        player_->key(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(relaunch() && player_->mode().isAtHome());
    }

    void newGameSelectsTheBoardThatItPreviews() {
        const auto openList = [&] {
            player_->key(Qt::Key_N, Qt::ControlModifier);
            QWidget& dialog = *QApplication::activeModalWidget();
            [&] { QVERIFY(becomesActive(dialog)); }();
            return dialog.findChild<QListWidget*>();
        };
        const auto selectedIn = [](const QListWidget* list) {
            return list->selectedItems().isEmpty() ? QString() : list->selectedItems().first()->text();
        };
        QVERIFY(!writeFile(scratchFile(u"mine.linkup"_s), "A A B B\n"));
        QVERIFY(player_->open(scratchFile(u"mine.linkup"_s)));
        const Board opened = player_->game().board();
        QListWidget* list = openList();
        QCOMPARE(selectedIn(list), u"mine"_s);
        QTest::keyClick(list, Qt::Key_Right);
        QCOMPARE(selectedIn(list), u"6 × 4"_s);
        QTest::keyClick(list, Qt::Key_Left);
        QVERIFY(player_->settle() && player_->answerDialog(u"Play"_s));
        QCOMPARE(player_->game().board(), opened);

        list = openList();
        QTest::keyClick(list->window()->findChild<QTabBar*>(), Qt::Key_Right);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        const QString shape = selectedIn(list);
        QVERIFY(!shape.isEmpty() && player_->settle() && player_->answerDialog(u"Play"_s));
        QCOMPARE(selectedIn(openList()), shape);
    }

    void theCardsAddUpRacesAndShowTheBestRun() {
        {
            RecordBook book;
            for (const auto& [rival, width] : {std::pair("steady", 4), {"steady", 6}, {"quick", 4}}) {
                book.enter(Record{.category = {{Origin::Kind::Race, rival}, Pace::Classic, width, 2},
                                  .stars = 2,
                                  .deal = 1});
            }
            for (const int score : {70, 90, 80}) {
                book.enter(Record{.category = {{Origin::Kind::Arcade}, Pace::TimeAttack},
                                  .score = score,
                                  .stars = 2,
                                  .deal = static_cast<Fingerprint>(score)});
            }
        }
        QVERIFY(player_->chooseAtHome(u"Race"_s));
        std::map<QString, QString> statuses;
        for (const auto* card : player_->window.findChildren<QAbstractButton*>()) {
            statuses[card->text()] += card->accessibleDescription();
        }
        QCOMPARE(statuses[u"Arcade"_s], u"Best score: 90"_s);
        QCOMPARE(statuses[u"Race"_s], u"Won 3 of 3"_s);
        QCOMPARE(statuses[u"Fox"_s], u"Steady · beaten 2 times"_s);
        QCOMPARE(statuses[u"Turtle"_s], u"Easygoing"_s);
    }

    void theDailyCardGivesTheStreakAndThenTheDaysTwist() {
        windowClock().today = [] { return "2027-01-06"; };
        RecordBook().enter(Record{
            .category = {{Origin::Kind::Daily, "2027-01-05"}}, .stars = 2, .date = "2027-01-05", .deal = 1});
        player_->key(Qt::Key_H, Qt::ControlModifier);
        QStringList statuses;
        for (const auto* card : player_->mode().findChildren<QAbstractButton*>()) {
            statuses += card->accessibleDescription();
        }
        QVERIFY(statuses.contains(u"1-day streak · Linked by: Knight"_s));
    }

    void dealingTwiceAndOpeningAFileLoseNoGame() {
        const Board left = makeAMove();
        for (int press = 0; press < 2; ++press) {
            player_->key(Qt::Key_F2);
            QVERIFY(player_->settle());
        }
        QVERIFY(!writeFile(scratchFile(u"other.linkup"_s), "A A B B\n"));
        QVERIFY(player_->open(scratchFile(u"other.linkup"_s)));
        QVERIFY(relaunch());
        QCOMPARE(player_->game().board(), left);

        // Even a move on another deal leaves a way back.
        QVERIFY(player_->open(scratchFile(u"other.linkup"_s)));
        makeAMove();
        QVERIFY(relaunch());
        QVERIFY(player_->chooseAtHome(u"Classic"_s));
        QCOMPARE(player_->game().board(), left);
    }

    void theDailyBoardIsResumedAndNotDealtAgain() {
        player_->key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(player_->settle());
        const Board left = makeAMove();
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_F2, Qt::Key_D}) {
            player_->key(key, key == Qt::Key_D ? Qt::ControlModifier : Qt::NoModifier);
            QVERIFY(player_->settle());
            QCOMPARE(player_->game().board() == left, key == Qt::Key_D);
        }
        player_->win();
        QVERIFY(player_->answer(u"Copy result"_s));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"Linkleap daily 2026-12-21 · ★★★"));
    }

    void aGameShowsItsDealNumberAndIsSharedAsACode() {
        const Board start = player_->game().board();
        QVERIFY(player_->label("details").endsWith(u"Deal %1"_s.arg(*player_->session().state().dealNumber)));
        makeAMove();
        player_->key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(player_->settle() && player_->label("notice").startsWith(u"Share code copied"));
        player_->key(Qt::Key_F2);
        QVERIFY(player_->settle());
        player_->key(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_COMPARE(player_->game().board(), start);
    }
};

LINKLEAP_SUITE(HomeTest)
#include "home_test.moc"
