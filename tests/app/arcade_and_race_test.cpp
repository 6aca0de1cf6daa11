#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "play/table/pulse.h"
#include "play/table/rival_panel.h"
#include "store/ghosts.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class ArcadeAndRaceTest : public PlayerTest {
    Q_OBJECT

    Pulse& pulse() { return *player_->board().findChild<Pulse*>(); }
    const RaceWay& race() { return *player_->session().way().as<RaceWay>(); }
    RivalPanel& rival() { return *player_->mode().findChild<RivalPanel*>(); }

    void winTaking(Milliseconds forEachPair) {
        for (const Pair pair : player_->winningMoves()) {
            passTime(forEachPair);
            player_->take(pair);
        }
    }

    [[nodiscard]] bool raceFile(const QString& path) {
        if (!player_->chooseAtHome(u"Race"_s) ||
            !PlayDriver::press(*QApplication::activeModalWidget(), u"A friend's game…"_s)) {
            return false;
        }
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        auto* name = dialog->findChild<QLineEdit*>(u"fileNameEdit"_s);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        return player_->settle();
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void aRunCarriesItsScoreAndHelpUntilTheBarRunsOut() {
        QVERIFY(player_->chooseAtHome(u"Arcade"_s) && player_->answer(u"Start"_s));
        passTime(3s);
        player_->take(player_->winningMoves().front());
        QCOMPARE(pulse().flyingTexts(), QStringList({u"+10"_s, u"+2.5 s"_s}));
        player_->win();
        QVERIFY(pulse().flyingTexts().contains(u"+1 hint") && pulse().flyingTexts().contains(u"+1 shuffle"));
        const Tally first = player_->session().tally();

        QVERIFY(player_->answer(u"Next board"_s));
        QCOMPARE(player_->label("title"), u"Arcade, board 2"_s);
        QCOMPARE(player_->label("score").toInt(), first.score);
        QVERIFY(player_->session().isClockRunning() && player_->game().tilesLeft() > first.tiles);
        QVERIFY(player_->game().board().rules.gravity != Gravity::None);
        player_->window.resize(640, 480);
        const auto* tools = player_->window.findChild<QToolBar*>();
        EVENTUALLY_VERIFY(tools->parentWidget()->width() == 640 && tools->width() > 580);
        for (const QToolButton* button : tools->findChildren<QToolButton*>()) {
            QVERIFY(!button->text().contains(QRegularExpression(u"^\\d+$"_s)) ||
                    button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon);
        }
        EVENTUALLY_VERIFY(player_->session().tally().hints == 1 ||
                          PlayDriver::press(player_->window, u"4"_s));
        EVENTUALLY_COMPARE(player_->session().tally().hintsLeft(), 3);

        QVERIFY(!pulse().isWarning());
        passTime(player_->session().tally().timeLeft() - 5s);
        EVENTUALLY_VERIFY(pulse().isWarning() && pulse().isVisible());
        passTime(5s);
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Run over"_s);
        EVENTUALLY_VERIFY(!pulse().isVisible());
        QVERIFY(player_->answer(u"Records"_s));
        QCOMPARE(player_->window.findChild<QLabel*>(u"counts"_s)->text(), u"1 run"_s);
    }

    void beingStuckWithNoShuffleEndsTheGameAtOnce() {
        SavedGame saved = freshGame({.board = plain::boardOf("C C A B / # # B A")}, Pace::TimeAttack);
        saved.tally.shufflesGiven = 0;
        player_->session().start(saved);
        QVERIFY(player_->answer(u"Start"_s));
        player_->take({{1, 1}, {2, 1}});
        QCOMPARE(player_->cardTitle(), u"No pair and no shuffle left"_s);
    }

    void aRaceIsWonAgainstTheTurtleAndLostToTheRocket() {
        QVERIFY(!rival().isVisible());
        QVERIFY(player_->chooseAtHome(u"Race"_s) && player_->answerDialog(u"Turtle"_s));
        passTime(1min); // nobody moves before the start
        QVERIFY(player_->answer(u"Start"_s) && rival().isVisible());
        QCOMPARE(rival().accessibleDescription(), u"Neck and neck"_s);
        winTaking(2s);
        EVENTUALLY_COMPARE(player_->cardTitle(), u"You won the race!"_s);
        const Game& turtle = race().run().game;
        QVERIFY(turtle.step() > 0 && !turtle.isWon());

        QVERIFY(player_->answer(u"Another rival"_s) && player_->answerDialog(u"Rocket"_s));
        QVERIFY(player_->answer(u"Start"_s));
        passTime(20s);
        EVENTUALLY_VERIFY(rival().accessibleDescription().endsWith(u"pairs behind"));
        passTime(*race().timeToBeat());
        QVERIFY(player_->answer(u"Finish anyway"_s));
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"The rival won this one"_s);
    }

    void theBestRunAndAFriendsGameAreRacedAsGhosts() {
        QVERIFY(player_->closeTip());
        const Board deal = player_->game().board();
        winTaking(2s);
        const QString path = scratchFile(u"friend.linkgame"_s);
        QVERIFY(!writeFile(path, writeGame(player_->session().saved())));
        EVENTUALLY_VERIFY(hasGhost(player_->session().deal()));

        QVERIFY(player_->chooseAtHome(u"Race"_s) && player_->answerDialog(u"Race my best run"_s));
        QCOMPARE(player_->game().board(), deal);
        QVERIFY(player_->answer(u"Start"_s));
        winTaking(1s);
        EVENTUALLY_COMPARE(player_->cardTitle(), u"You won the race!"_s);
        QCOMPARE(race().run().game.tilesLeft(), 30);

        QVERIFY(raceFile(path));
        QCOMPARE(player_->game().board(), deal);
        QVERIFY(player_->card().accessibleDescription().contains(u"Time to beat 1:00"));
    }

    void aWinIsSentAsAChallengeAndRacedFromTheHomePage() {
        QVERIFY(player_->closeTip());
        const Board deal = player_->game().board();
        winTaking(2s);
        QVERIFY(player_->answer(u"Challenge a friend"_s) && player_->answer(u"Done"_s));
        QCOMPARE(player_->cardTitle(), u"Board cleared!"_s);
        const QString message = QGuiApplication::clipboard()->text();
        QVERIFY2(message.startsWith(u"I cleared this board in 1:00.") && message.size() < 2000,
                 qPrintable(message));

        player_.reset();
        launchAfresh();
        QVERIFY(player_->chooseAtHome(u"Play a code"_s));
        QCOMPARE(player_->game().board(), deal);
        QCOMPARE(player_->cardTitle(), u"Race against a friend"_s);
        QVERIFY(player_->card().accessibleDescription().contains(u"Time to beat 1:00"));
        QVERIFY(player_->answer(u"Start"_s));
        winTaking(1s);
        EVENTUALLY_COMPARE(player_->cardTitle(), u"You won the race!"_s);

        QGuiApplication::clipboard()->setText(u"shopping list"_s);
        for (const auto& [typed, cause] :
             {std::pair(u"hello"_s, u"no code"_s), {message.chopped(40), u"cut short"_s}}) {
            QVERIFY(player_->chooseAtHome(u"Play a code"_s));
            QWidget& dialog = *QApplication::activeModalWidget();
            dialog.findChild<QPlainTextEdit*>()->setPlainText(typed);
            QVERIFY(PlayDriver::press(dialog, u"Play"_s));
            QVERIFY(player_->takeProblem().contains(cause));
        }
    }

    void aFileThatIsNoGameCannotBeRaced() {
        const QString path = scratchFile(u"notes.linkgame"_s);
        QVERIFY(!writeFile(path, "A A\n"));
        QVERIFY(raceFile(path));
        QVERIFY(player_->takeProblem().contains(u"notes.linkgame"));
        QVERIFY(player_->mode().isAtHome());
    }
};

LINKLEAP_SUITE(ArcadeAndRaceTest)
#include "arcade_and_race_test.moc"
