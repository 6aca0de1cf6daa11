#include "formats/own/game_file.h"
#include "linkup/ways/duel.h"
#include "linkup/ways/turns.h"
#include "play/table/duel_table.h"
#include "play/table/player_plate.h"
#include "support/plain_linkup.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPointingDevice>

using namespace linkleap;
using namespace Qt::StringLiterals;

using namespace std::chrono_literals;

class TwoPlayersTest : public PlayerTest {
    Q_OBJECT

    const TurnsWay& turns() { return *player_->session().way().as<TurnsWay>(); }
    const DuelWay& duel() { return *player_->session().way().as<DuelWay>(); }
    PlayBoard& leftBoard() { return *player_->mode().findChild<DuelTable*>()->leftBoard(); }

    /// As the plates show them: "Ann 2*, Ben 0", with a star for each that is lit.
    QString scores() {
        QStringList shown;
        for (const PlayerPlate* plate : player_->mode().findChildren<PlayerPlate*>()) {
            if (plate->isVisible()) {
                shown += u"%1 %2%3"_s.arg(plate->state().name)
                             .arg(plate->state().score)
                             .arg(plate->state().isLit ? u"*" : u"");
            }
        }
        shown.sort();
        return shown.join(u", "_s);
    }

    /// Fills in the dialog. Each choice is a box's name, and the start of the entry that is wanted in it.
    [[nodiscard]] bool begin(const char* kind, const QStringList& names,
                             const QList<std::pair<QString, QString>>& choices) {
        if (!player_->chooseAtHome(u"Two players"_s)) {
            return false;
        }
        QWidget& dialog = *QApplication::activeModalWidget();
        QTest::mouseClick(dialog.findChild<QWidget*>(QLatin1StringView(kind)), Qt::LeftButton);
        for (int number = 0; const QString& name : names) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(u"name%1"_s.arg(++number)), name);
        }
        for (const auto& [name, entry] : choices) {
            auto* box = dialog.findChild<QComboBox*>(name);
            QTest::keyClick(box, Qt::Key_Home);
            for (int row = 0; row < box->findText(entry, Qt::MatchStartsWith); ++row) {
                QTest::keyClick(box, Qt::Key_Down);
            }
        }
        return player_->answerDialog(u"Play"_s) && player_->answer(u"Start"_s);
    }

    /// On the quick game's board.
    [[nodiscard]] bool takeTurnsOn(const Board& board, const QString& clock) {
        return player_->play(board) && begin("takeTurns", {u"Ann"_s, u"Ben"_s},
                                             {{u"contestBoard"_s, u"As my"_s}, {u"turnClock"_s, clock}});
    }

    /// The window goes without being closed, so it gets no last chance to save.
    [[nodiscard]] bool killAndRelaunch() {
        player_.reset();
        player_ = std::make_unique<PlayDriver>();
        return player_->launch();
    }

    static Pair winningMoveOn(const PlayBoard& board) {
        Effort effort;
        return solveBoard(board.game().board(), effort).moves.at(0);
    }

    void takeByKeyboard(Pair pair) {
        for (const Point cell : {pair.first, pair.second}) {
            for (int step = 0; step < 40 && leftBoard().cursorCell() != cell; ++step) {
                const Point way = cell - leftBoard().cursorCell();
                player_->key(way.x < 0   ? Qt::Key_Left
                             : way.x > 0 ? Qt::Key_Right
                             : way.y < 0 ? Qt::Key_Up
                                         : Qt::Key_Down);
            }
            player_->key(Qt::Key_Space);
        }
    }

    /// Two tiles that are, or are not, a pair, and that cannot go.
    Pair refusedPair(bool areTwins) {
        const Board& board = player_->game().board();
        for (const Point first : board.tiles()) {
            for (const Point second : board.tiles()) {
                if (first != second && board.mayPair(first, second) == areTwins &&
                    judgePair(board, {first, second}).kind != PairRuling::Kind::Removable) {
                    return {first, second};
                }
            }
        }
        return {};
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void aTurnEndsWithAMissAPassOrTheClock() {
        QVERIFY(begin("takeTurns", {u"Ann"_s, u"Ben"_s, u"Cy <b>"_s}, {}));
        for (int pair = 0; pair < 4; ++pair) {
            player_->take(winningMoveOn(player_->board()));
        }
        QCOMPARE(scores(), u"Ann 4*, Ben 0, Cy <b> 0"_s);
        player_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player_->game().step(), 4U);

        player_->take(refusedPair(true));
        QCOMPARE(scores(), u"Ann 4, Ben 0*, Cy <b> 0"_s);
        QVERIFY(PlayDriver::press(player_->mode(), u"Pass"_s));
        clickCell(player_->board(), player_->game().board().tiles().front());
        passTime(TurnsWay::handover + 14s);
        player_->session().tick();
        QCOMPARE(turns().turn().player, 2);
        passTime(1s);
        EVENTUALLY_COMPARE(scores(), u"Ann 4*, Ben 0, Cy <b> 0"_s);
        QVERIFY(!player_->session().selected());

        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Ann wins!"_s);
        QVERIFY(player_->answer(u"Rematch"_s));
        QCOMPARE(player_->cardTitle(), u"Ben begins"_s);
        QVERIFY(player_->card().text().contains(u"tiles that cannot be linked"));
        QCOMPARE(scores(), u"Ann 0, Ben 0*, Cy <b> 0"_s);
        player_.reset();
        QVERIFY(RecordBook().read() == Records());
    }

    void withNoClockATurnIsThreePairsAndOutlastsAKill() {
        QVERIFY(takeTurnsOn(Board(6, 4, Cell::undealt()), u"None"_s));
        for (int pair = 0; pair < 4; ++pair) {
            passTime(1min);
            player_->take(winningMoveOn(player_->board()));
        }
        QCOMPARE(scores(), u"Ann 3, Ben 1*"_s);
        QVERIFY(PlayDriver::press(player_->mode(), u"Pass"_s));
        const Board position = player_->game().board();
        QVERIFY(killAndRelaunch() && player_->answer(u"Resume"_s));
        QCOMPARE(scores(), u"Ann 3*, Ben 1"_s);
        QCOMPARE(player_->game().board(), position);

        QVERIFY(begin("sideBySide", {}, {})); // the names are remembered
        QCOMPARE(scores(), u"Ann 0*, Ben 0*"_s);
    }

    void faceDownTilesMakeAMemoryGame() {
        QVERIFY(begin("takeTurns", {u"Ann"_s, u"Ben"_s}, {{u"contestBoard"_s, u"Memory"_s}}));
        const Pair wrong = refusedPair(false);
        for (const Point cell : {wrong.first, wrong.first, wrong.second}) { // it cannot be turned back unseen
            clickCell(player_->board(), cell);
        }
        QCOMPARE(scores(), u"Ann 0, Ben 0*"_s);
        player_->take(refusedPair(true));
        player_->take(winningMoveOn(player_->board()));
        QCOMPARE(scores(), u"Ann 0, Ben 1*"_s);
    }

    void aTurnedTileStaysPickedUntilItIsTriedOrTheTurnPasses() {
        Board board = plain::boardOf("A B B A C C");
        board.hidesAll = true;
        board.setMarks({6, 1}, {.isIced = true});
        player_->session().start(
            freshGame({.board = board}, Pace::Classic, TurnsWay({"1", {{"Ann"}, {"Ben"}}}, 0s)));
        EVENTUALLY_VERIFY(player_->card().text().contains(u"tiles that are not a pair"));
        QVERIFY(player_->answer(u"Start"_s));
        clickCell(player_->board(), {1, 1});
        player_->key(Qt::Key_Escape);
        clickCell(player_->board(), {6, 1});
        clickCell(player_->board(), {1, 1});
        QCOMPARE(player_->board().selectedCell(), (Point{1, 1}));
        QVERIFY(PlayDriver::press(player_->mode(), u"Pass"_s) && !player_->session().selected());
    }

    void withSomeTilesFaceDownBlockedTwinsEndNoTurn() {
        Board board = plain::boardOf("A B C C / B A D D", {.border = Border::Closed});
        board.setMarks({3, 1}, {.isHidden = true});
        player_->session().start(
            freshGame({.board = board}, Pace::Classic, TurnsWay({"1", {{"Ann"}, {"Ben"}}}, 0s)));
        EVENTUALLY_VERIFY(player_->card().text().contains(u"tiles that are not a pair"));
        QVERIFY(player_->answer(u"Start"_s));
        player_->take({{1, 1}, {2, 2}});
        QCOMPARE(scores(), u"Ann 0*, Ben 0"_s);
        player_->take({{3, 1}, {4, 2}});
        QCOMPARE(scores(), u"Ann 0, Ben 0*"_s);
    }

    void aStuckPlayerLosesTheBoardOnlyOnProof() {
        const Contest contest{"1", {{"Ann"}, {"Ben"}}};
        const Deal deal{.board = plain::boardOf("A A")};
        for (const auto& [verdict, title] :
             {std::pair(Verdict::Undecided, u"It's a draw!"_s), {Verdict::Unwinnable, u"Ann wins!"_s}}) {
            player_->session().start(DuelWay(contest, {}).game(contest, {deal.board}, deal));
            player_->session().changeWay<TurnsWay>([](TurnsWay& way, Milliseconds) { way.noteStuck({}); });
            QVERIFY(!player_->session().isOver());
            player_->session().changeWay<DuelWay>(
                [found = verdict](DuelWay& way, Milliseconds) { way.noteStuck(found); });
            EVENTUALLY_COMPARE(player_->cardTitle(), title);
            QVERIFY(readGame(writeGame(player_->session().saved())).isOver());
        }
    }

    void aLessonCarriesItsScoresFromBoardToBoard() {
        Pack lesson{.title = "Animals"};
        for (const char* rows : {"A B C D / E F . .", "A C D B"}) {
            Board board = plain::boardOf(rows);
            board.setMatches({}, {{"A", "B"}, {"C", "D"}, {"E", "F"}});
            lesson.levels.push_back({board});
        }
        player_->mode().playPack(lesson);
        QVERIFY(player_->settle() && player_->answerDialog(u"Close"_s));
        QVERIFY(begin("takeTurns", {u"Ann"_s, u"Ben"_s}, {{u"contestBoard"_s, u"Animals"_s}}));
        player_->take({{1, 1}, {2, 1}});
        player_->take(refusedPair(false));
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Ben leads"_s);
        QVERIFY(player_->card().text().contains(u"Missed:"));

        QVERIFY(killAndRelaunch() && player_->answer(u"Next board"_s) && player_->answer(u"Start"_s));
        QCOMPARE(player_->label("details"), u"Animals · Board 2 of 2"_s);
        QCOMPARE(scores(), u"Ann 1, Ben 2*"_s);
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Ben wins!"_s);
        QVERIFY(player_->session().state().isFinished() && RecordBook().read() == Records());
    }

    void aDeadEndIsShuffledAndAHopelessOneEndsTheGame() {
        const Contest contest{"1", {{"Ann"}, {"Ben"}}};
        const auto takeFirstPairOf = [&](const Board& board) {
            player_->session().start(freshGame({.board = board}, Pace::Classic, TurnsWay(contest, 0s)));
            QVERIFY(player_->answer(u"Start"_s));
            player_->take({{1, 1}, {2, 1}});
            QVERIFY(player_->settle());
        };
        takeFirstPairOf(plain::boardOf("C C A B / # # B A"));
        QCOMPARE(player_->session().tally().shuffles, 1);
        QCOMPARE(player_->cardTitle(), QString());
        takeFirstPairOf(plain::boardOf("C C # A # A", {.border = Border::Closed}));
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Ann wins!"_s);
    }

    void theKeyboardRacesTheMouseWithAHeadStart() {
        QVERIFY(begin("sideBySide", {u"Ann"_s, u"Ben"_s},
                      {{u"contestBoard"_s, u"6 "_s}, {u"headStart"_s, u"Ann has 50"_s}}));
        QCOMPARE(leftBoard().game().start(), player_->game().start());
        QCOMPARE(std::pair(leftBoard().game().tilesLeft(), player_->game().tilesLeft()), std::pair(12, 24));
        QVERIFY(leftBoard().showsCursor());
        passTime(1s);
        player_->take(winningMoveOn(player_->board())); // which must not take the keyboard away
        takeByKeyboard(winningMoveOn(leftBoard()));
        player_->key(Qt::Key_H);
        QVERIFY(player_->settle() && !player_->board().remark());

        QVERIFY(killAndRelaunch() && player_->answer(u"Resume"_s));
        QCOMPARE(std::pair(leftBoard().game().tilesLeft(), player_->game().tilesLeft()), std::pair(10, 22));
        for (int pair = 0; pair < 5; ++pair) {
            takeByKeyboard(winningMoveOn(leftBoard()));
        }
        QVERIFY(!player_->session().mayMove() && !player_->session().isClockRunning());
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Ann was first!"_s);
        QVERIFY(player_->answer(u"Rematch"_s) && player_->answer(u"Start"_s));
        QCOMPARE(duel().leftGame().tilesLeft(), 12);
        player_->win();
        QCOMPARE(scores(), u"Ann 1, Ben 1*"_s);
        QVERIFY(RecordBook().read() == Records());

        player_->key(Qt::Key_F2);
        QVERIFY(player_->settle() && !leftBoard().isVisible());
        QCOMPARE(QApplication::focusWidget(), &player_->board());
    }

    void twoFingersPlayAtOnce() {
        Board shape(6, 4, Cell::undealt());
        shape.setMarks({1, 1}, {.isIced = true});
        QVERIFY(player_->play(shape) && begin("sideBySide", {}, {{u"contestBoard"_s, u"As my"_s}}));
        QVERIFY(leftBoard().board().isIced({1, 1}));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = player_->window.windowHandle();
        const auto pixel = [&](const PlayBoard& board, Point cell) {
            return board.mapTo(&player_->window, pixelOf(board, cell));
        };
        while (!player_->session().isOver()) {
            const int tiles = player_->game().tilesLeft();
            const Pair pair = winningMoveOn(leftBoard());
            for (const Point cell : {pair.first, pair.second}) {
                const QPoint left = pixel(leftBoard(), cell);
                const QPoint right = pixel(player_->board(), cell);
                QTest::touchEvent(window, screen.get()).press(0, left);
                QTest::touchEvent(window, screen.get()).stationary(0).press(1, right);
                QTest::touchEvent(window, screen.get()).release(0, left).release(1, right);
            }
            QCOMPARE(leftBoard().game().tilesLeft(), tiles - 2);
            QCOMPARE(player_->game().tilesLeft(), std::max(tiles - 2, 2)); // the left finger is the earlier
            passTime(1s);
        }
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Player 1 was first!"_s);
    }
};

LINKLEAP_SUITE(TwoPlayersTest)
#include "two_players_test.moc"
