#include "board/view/solution_player.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/home/level_map.h"
#include "play/table/confetti.h"
#include "store/open_pack.h"
#include "store/stored_setup.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTreeWidget>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using plain::boardOf;

namespace {

/// Taking the two A tiles at the top left loses, as it leaves the other two crossed with B.
Board trap() {
    return boardOf("A A A B C C / . . B A D D");
}

} // namespace

class PlayingTest : public PlayerTest {
    Q_OBJECT

    void startTimeAttack(const Board& board) {
        player_->session().start(freshGame({.board = board}, Pace::TimeAttack));
        QVERIFY(player_->session().isPaused());
        QVERIFY(PlayDriver::press(player_->card(), u"Start"_s));
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void winsTheFirstDealByMouseAlone() {
        QCOMPARE(player_->label("tilesLeft"), u"60"_s);
        QCOMPARE(player_->label("pairsAvailable").toULong(),
                 plain::removablePairs(player_->game().board()).size());
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Board cleared!"_s);
        QVERIFY(player_->card().text().contains(u"without help"));
        QVERIFY(!player_->session().isClockRunning());
        QVERIFY(PlayDriver::press(player_->card(), u"Deal again"_s));
        EVENTUALLY_COMPARE(player_->game().tilesLeft(), 112);
    }

    void aWinThrowsConfettiUnlessAnimationIsOff() {
        const Confetti* confetti = player_->board().findChild<Confetti*>();
        for (const AnimationSpeed speed : {AnimationSpeed::Normal, AnimationSpeed::None}) {
            settings::animation.set(speed);
            QVERIFY(player_->play(boardOf("A A")));
            QVERIFY(!confetti->isVisible());
            player_->win();
            QCOMPARE(confetti->isVisible(), speed == AnimationSpeed::Normal);
        }
    }

    void winsByKeyboardAlone() {
        QVERIFY(player_->play(Board(6, 4, Cell::undealt())));
        for (const auto& [first, second] : player_->winningMoves()) {
            for (const Point cell : {first, second}) {
                const Point way = cell - player_->board().cursorCell();
                for (Coord step = 0; step < std::abs(way.x); ++step) {
                    player_->key(way.x > 0 ? Qt::Key_Right : Qt::Key_Left);
                }
                for (Coord step = 0; step < std::abs(way.y); ++step) {
                    player_->key(way.y > 0 ? Qt::Key_Down : Qt::Key_Up);
                }
                player_->key(Qt::Key_Return);
                QVERIFY(player_->board().showsCursor());
            }
        }
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Board cleared!"_s);
        player_->key(Qt::Key_Return);
        EVENTUALLY_COMPARE(player_->game().tilesLeft(), 24);
        QVERIFY(player_->board().hasFocus());
    }

    void winsUnderEachGravityByFollowingHints() {
        for (const Gravity gravity : allGravities) {
            Board shape(8, 6, Cell::undealt());
            shape.set({4, 3}, Cell::wall());
            shape.set({6, 5}, {});
            shape.rules.gravity = gravity;
            QVERIFY(player_->play(shape));
            while (!player_->game().isWon()) {
                player_->key(Qt::Key_H);
                const auto hint = player_->board().remark(); // with no wait: the deal's proof is at hand
                QVERIFY(hint && hint->link);
                QCOMPARE(hint->text, u"This pair keeps the win"_s);
                const std::size_t step = player_->game().step();
                player_->take({hint->tiles[0], hint->tiles[1]});
                QCOMPARE(player_->game().step(), step + 1);
            }
        }
    }

    void coachSeesALossAndRewindMarksTheMove() {
        QVERIFY(player_->play(trap()));
        QCOMPARE(player_->label("coach"), QString());
        player_->key(Qt::Key_C);
        EVENTUALLY_COMPARE(player_->label("coach"), u"Still winnable"_s);
        player_->take({{5, 1}, {6, 1}});
        EVENTUALLY_COMPARE(player_->label("coach"), u"Still winnable"_s);
        player_->take({{1, 1}, {2, 1}});
        EVENTUALLY_COMPARE(player_->label("coach"), u"Cannot be won"_s);
        player_->key(Qt::Key_H);
        QCOMPARE(player_->cardTitle(), u"This position cannot be won"_s);
        player_->take({{5, 2}, {6, 2}});
        EVENTUALLY_COMPARE(player_->cardTitle(), u"No pair can be linked"_s);

        QVERIFY(PlayDriver::press(player_->card(), u"Back to last winnable"_s));
        EVENTUALLY_COMPARE(player_->game().step(), 1U);
        QCOMPARE(player_->board().remark()->text, u"This move lost the game"_s);
        QCOMPARE(player_->board().remark()->tiles, (std::vector<Point>{{1, 1}, {2, 1}}));
        QCOMPARE(player_->label("coach"), u"Still winnable"_s);
    }

    void shuffleIsOfferedWhenStuckAndCanBeUndone() {
        QVERIFY(player_->play(boardOf("C C A B / # # B A")));
        player_->take({{1, 1}, {2, 1}});
        const Board stuck = player_->game().board();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"No pair can be linked"_s);
        QVERIFY(PlayDriver::press(player_->card(), u"Shuffle"_s));
        EVENTUALLY_COMPARE(player_->game().step(), 2U);
        QVERIFY(plain::isWinnable(player_->game().board()));
        player_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player_->game().board(), stuck);
        QCOMPARE(player_->session().tally().shuffles, 1);
    }

    void saysSoWhenNoShuffleCanHelp() {
        QVERIFY(player_->play(boardOf("A A A / # A #", {.segments = 1, .border = Border::Closed})));
        player_->take({{1, 1}, {2, 1}});
        player_->key(Qt::Key_S);
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Shuffling does not help"_s);
        QVERIFY(PlayDriver::press(player_->card(), u"Back to last winnable"_s));
        EVENTUALLY_COMPARE(player_->game().step(), 0U);
    }

    void solutionPlaysStepsAndIsNotRecorded() {
        QVERIFY(player_->play(Board(4, 2, Cell::undealt())));
        auto& bar = *player_->mode().findChild<SolutionPlayer*>();
        player_->key(Qt::Key_M, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_O);
        QVERIFY(bar.isVisible() && bar.isRunning());
        QVERIFY(PlayDriver::press(bar, u"Step forward"_s));
        QVERIFY(!bar.isRunning());
        QCOMPARE(player_->game().step(), 1U);
        QVERIFY(PlayDriver::press(bar, u"Step back"_s));
        QCOMPARE(player_->game().step(), 0U);
        QTest::keyClick(bar.findChild<QWidget*>(u"speed"_s), Qt::Key_End);
        QVERIFY(PlayDriver::press(bar, u"Play or pause"_s));
        EVENTUALLY_VERIFY(player_->game().isWon());
        QVERIFY(PlayDriver::press(bar, u"Back to my game"_s));
        QCOMPARE(player_->game().step(), 0U);
        player_->win();
        QVERIFY(RecordBook().read().all().empty());
    }

    void undoRedoRestartAndTheWayBack() {
        const Board start = player_->game().board();
        player_->take(player_->winningMoves().front());
        const Board after = player_->game().board();
        player_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player_->game().board(), start);
        player_->key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player_->game().board(), after);
        player_->key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(player_->game().board(), start);
        QCOMPARE(player_->session().tally().elapsed, 0ms);
        player_->key(Qt::Key_F2);
        EVENTUALLY_VERIFY(player_->game().board() != start);
        QTest::mouseClick(player_->mode().status().findChild<QAbstractButton*>(), Qt::LeftButton);
        QCOMPARE(player_->game().board(), after);
    }

    void pausesByKeyAndWhenTheWindowLosesFocus() {
        QVERIFY(player_->closeTip() && player_->session().isClockRunning());
        player_->key(Qt::Key_P);
        QVERIFY(player_->session().isPaused() && !player_->session().isClockRunning());
        QVERIFY(PlayDriver::press(player_->card(), u"Resume"_s));
        QVERIFY(!player_->session().isPaused() && player_->session().isClockRunning());
        QWidget other;
        QVERIFY(showAndActivate(other));
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Paused"_s);
    }

    void closingADialogEndsOnlyThePauseThatItCaused() {
        QVERIFY(player_->closeTip());
        clickCell(player_->board(), {1, 1});
        for (const bool pausedByHand : {false, true}) {
            player_->session().setPaused(pausedByHand);
            player_->key(Qt::Key_N, Qt::ControlModifier);
            QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY(becomesActive(*dialog));
            QVERIFY(player_->session().isPaused());
            QVERIFY(PlayDriver::press(*dialog, u"Cancel"_s));
            QVERIFY(player_->reactivate());
            QCOMPARE(player_->session().isPaused(), pausedByHand);
        }
    }

    void newGameDealsWhatItsPreviewShowed() {
        player_->key(Qt::Key_N, Qt::ControlModifier);
        auto& dialog = *player_->window.findChild<NewGameDialog*>();
        const auto type = [&](const char* name, const QString& text) {
            auto* field = dialog.findChild<QSpinBox*>(QLatin1StringView(name));
            field->selectAll();
            QTest::keyClicks(field, text);
        };
        type("width", u"7"_s);
        type("height", u"5"_s);
        QVERIFY(dialog.findChild<QLabel*>(u"verdict"_s)->text().contains(u"35, is odd"));
        QVERIFY(!PlayDriver::press(dialog, u"Play"_s));
        type("height", u"6"_s);
        QVERIFY(showAndActivate(dialog, dialog.size()));
        QVERIFY(dialog.findChild<QWidget*>(u"gravity"_s)->isVisible());
        QVERIFY(!dialog.findChild<QWidget*>(u"link"_s)->isVisible());
        QVERIFY(PlayDriver::press(dialog, u"More options"_s));
        type("segments", u"1"_s); // one turn
        for (const char* name : {"border", "gravity", "difficulty"}) {
            QTest::keyClick(dialog.findChild<QComboBox*>(QLatin1StringView(name)), Qt::Key_Down);
        }
        QVERIFY(player_->settle());
        const Board previewed = dialog.deal()->board;
        QVERIFY(PlayDriver::press(dialog, u"Play"_s));
        QCOMPARE(player_->game().board(), previewed);
        QCOMPARE(previewed.rules, (Rules{2, Border::Closed, Gravity::Down}));
        QCOMPARE(previewed.tileCount(), 42);
        QCOMPARE(storedSetup().difficulty, Difficulty::Easy);
    }

    void timeAttackRationsHintsAndUndoRefundsNone() {
        startTimeAttack(boardOf("A A B B C C D D E E"));
        for (int hint = 0; hint < Tally::hintsInTimeAttack; ++hint) {
            player_->key(Qt::Key_H);
            EVENTUALLY_VERIFY(player_->board().remark());
            player_->take({player_->board().remark()->tiles[0], player_->board().remark()->tiles[1]});
        }
        const int score = player_->session().tally().score;
        QCOMPARE(score, 10 + 20 + 30);
        QCOMPARE(player_->label("combo"), u"×3"_s);
        player_->key(Qt::Key_Z, Qt::ControlModifier); // where the last hint may be seen again
        player_->key(Qt::Key_Z, Qt::ControlModifier);
        player_->key(Qt::Key_H);
        QVERIFY(player_->settle());
        QVERIFY(!player_->board().remark());
        player_->key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(player_->session().tally().score, score);
    }

    void timeAttackEndsWhenTheBarRunsOut() {
        startTimeAttack(boardOf("A A B B"));
        passTime(player_->session().tally().fullBar());
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Time is up"_s);
        player_->take({{1, 1}, {2, 1}});
        QCOMPARE(player_->game().step(), 0U);
    }

    void aSearchThatThrowsBecomesAMessage() {
        auto& solver = const_cast<Background&>(player_->window.solver());
        const Question question =
            solver.ask([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) {});
        QVERIFY(player_->takeProblem().contains(u"not enough memory"));
        player_->win();
        QVERIFY(player_->game().isWon());
    }

    void recordsListAWonLevel() {
        const Level& level = OpenPack::campaign()->level(0);
        player_->session().start(
            freshGame({.board = level.board}, Pace::Classic, Way({Origin::Kind::Level, level.id})));
        player_->win();
        player_->key(Qt::Key_B, Qt::ControlModifier);
        const auto* table = player_->window.findChild<QTreeWidget*>(u"topTen"_s);
        QCOMPARE(table->topLevelItemCount(), 1);
        QCOMPARE(player_->window.findChild<QLabel*>(u"counts"_s)->text(), u"Played 1, won 1"_s);
    }

    void campaignProgressOutlastsTheWindow() {
        player_->key(Qt::Key_L, Qt::ControlModifier);
        auto* map = player_->window.findChild<LevelMap*>();
        QVERIFY(becomesActive(*map));
        QTest::keyClick(map->focusWidget(), Qt::Key_Return);
        QVERIFY(player_->reactivate());
        QCOMPARE(player_->game().board(), OpenPack::campaign()->level(0).board);
        QVERIFY(!player_->tip().isEmpty());
        player_->win();
        EVENTUALLY_VERIFY(PlayDriver::press(player_->card(), u"Next level"_s) ||
                          player_->game().board() == OpenPack::campaign()->level(1).board);
        player_->key(Qt::Key_H);
        QVERIFY(player_->settle());
        player_->win();
        player_.reset();

        const Records records = RecordBook().read();
        QCOMPARE(records.starsFor({Origin::Kind::Level, OpenPack::campaign()->level(0).id}), 3);
        QCOMPARE(records.starsFor({Origin::Kind::Level, OpenPack::campaign()->level(1).id}), 1);
        QCOMPARE(records.starsFor({Origin::Kind::Level, OpenPack::campaign()->level(2).id}), 0);
    }
};

LINKLEAP_SUITE(PlayingTest)
#include "playing_test.moc"
