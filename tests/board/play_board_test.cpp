#include "board/view/link_painter.h"
#include "board/view/play_board.h"
#include "linkup/rules/link.h"
#include "linkup/session/game_setup.h"
#include "shell/style/message_card.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"
#include "support/screen_reader.h"
#include "support/suite.h"

#include <QAccessible>
#include <QScreen>
#include <QSignalSpy>
#include <QWindow>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using plain::boardOf;

class PlayBoardTest : public GuiTest {
    Q_OBJECT

    LiveSession session_;
    std::unique_ptr<PlayBoard> view_;

    void show(const Board& board) {
        view_ = std::make_unique<PlayBoard>(session_);
        session_.start(freshGame({.board = board}, Pace::Relaxed));
        QVERIFY(showAndActivate(*view_, {700, 560}));
    }

    void clickPair(Point first, Point second) {
        clickCell(*view_, first);
        clickCell(*view_, second);
    }

    /// Through the window, which sends the press, release, double click and release that a real mouse does.
    void doubleClick(Point cell) {
        QTest::mouseDClick(view_->windowHandle(), Qt::LeftButton, {}, pixelOf(*view_, cell));
    }

    QColor colourAt(QPointF pixel) { return view_->grab().toImage().pixelColor(pixel.toPoint()); }
    QColor cornerOf(Point cell) {
        return colourAt(view_->camera().centreOf(cell) + QPointF(-0.36, 0.25) * view_->camera().cellSize());
    }
    QPointF between(Point a, Point b, double share) {
        return QLineF(view_->camera().waypointAt(a), view_->camera().waypointAt(b)).pointAt(share);
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { view_.reset(); }

    void clicksSelectDeselectAndMoveTheSelection() {
        show(boardOf("A B . / B A #"));
        clickCell(*view_, {1, 1});
        QCOMPARE(view_->selectedCell(), (Point{1, 1}));
        clickCell(*view_, {2, 1});
        QCOMPARE(view_->selectedCell(), (Point{2, 1}));
        clickPair({3, 1}, {3, 2});
        QCOMPARE(view_->selectedCell(), (Point{2, 1}));
        clickCell(*view_, {2, 1});
        QVERIFY(!view_->selectedCell());
        QCOMPARE(view_->game().step(), 0U);
    }

    void drawsTheLinkThroughTheRingAndThenClearsIt() {
        settings::animation.set(AnimationSpeed::None); // so that the line does not fade while it is examined
        show(boardOf("A B C B A / D D C E E"));
        const QColor ground = colourAt(between({1, 0}, {5, 0}, 0.2));
        clickPair({1, 1}, {5, 1});
        QCOMPARE(view_->shownLinks().size(), 1U);
        QCOMPARE(view_->shownLinks()[0].stops(), (std::vector<Point>{{1, 1}, {1, 0}, {5, 0}, {5, 1}}));
        const QColor line = view_->theme().accent;
        for (const QPointF pixel :
             {between({1, 1}, {1, 0}, 0.6), between({1, 0}, {5, 0}, 0), between({1, 0}, {5, 0}, 0.2),
              between({1, 0}, {5, 0}, 1), between({5, 0}, {5, 1}, 0.4)}) {
            QCOMPARE(colourAt(pixel), line);
        }
        QCOMPARE(colourAt(between({1, 3}, {5, 3}, 0.2)), ground);
        passTime(1s);
        EVENTUALLY_VERIFY(!view_->isAnimating());
        QCOMPARE(colourAt(between({1, 0}, {5, 0}, 0.2)), ground);
        QCOMPARE(view_->game().tilesLeft(), 8);
    }

    void refusesALinkWithTooManySegmentsAndShowsIt() {
        show(boardOf("A B B C / B # # # / C # A . / B # # #"));
        clickPair({1, 1}, {3, 3});
        QCOMPARE(view_->game().step(), 0U);
        QCOMPARE(view_->remark()->text, u"Needs 3 turns, 2 allowed"_s);
        QCOMPARE(view_->remark()->link->stops(),
                 (std::vector<Point>{{1, 1}, {1, 0}, {5, 0}, {5, 3}, {3, 3}}));
        const QImage frame = view_->grab().toImage();
        int dashed = 0;
        for (int sample = 0; sample < 100; ++sample) {
            dashed +=
                frame.pixelColor(between({5, 0}, {5, 3}, sample / 100.0).toPoint()) == view_->theme().danger
                    ? 1
                    : 0;
        }
        QVERIFY(dashed > 25 && dashed < 90);
        clickCell(*view_, {2, 1});
        QVERIFY(!view_->remark());
    }

    void aRemarkHidesNoTileWhileThereIsRoom() {
        // The first link has room for the sentence on it, and the second only beside it.
        for (const Pair pair : {Pair{{1, 2}, {6, 2}}, Pair{{2, 2}, {4, 2}}}) {
            show(boardOf("B C C D D B / A E F E F A", {.segments = 2}));
            const QRect topRow = view_->camera().rectOf(Rect{{1, 1}, {6, 1}}).toRect().adjusted(0, 0, 0, -8);
            const QImage before = view_->grab(topRow).toImage();
            clickPair(pair.first, pair.second);
            QCOMPARE(view_->remark()->text, u"Needs 2 turns, 1 allowed"_s);
            QCOMPARE(view_->grab(topRow).toImage(), before);
        }
    }

    void aRemarkLeavesAFullBoardInSight() {
        Random random(1);
        show(plain::randomBoard(random, 30, 16, 2));
        const QRect tiles = view_->camera().rectOf(view_->board().bounds()).toRect();
        const auto frameWith = [&](const QString& text) {
            view_->showRemark({.text = text, .tiles = {{15, 8}}});
            for (int frame = 0; frame < 25; ++frame) { // each draws at least 10 of the 240 faces
                view_->grab();
            }
            return view_->grab().toImage();
        };
        const QImage silent = frameWith({});
        const QImage spoken = frameWith(u"This pair keeps the win"_s);
        QVERIFY(spoken != silent);
        QCOMPARE(spoken.copy(tiles), silent.copy(tiles));
    }

    void aRemarkOnNoTileIsWrittenAboveTheBoard() {
        show(boardOf("A B / B A"));
        const QRect above(0, 0, view_->width(), qRound(view_->camera().rectOf(Point{1, 1}).top()));
        const QImage silent = view_->grab(above).toImage();
        view_->showRemark({.text = u"The tiles were shuffled"_s});
        QVERIFY(view_->grab(above).toImage() != silent);
    }

    void theBoardMakesRoomForACardAtItsFoot() {
        show(Board(10, 20, Cell::wall()));
        const Camera whole = view_->camera();
        auto* card = new MessageCard(view_.get());
        card->present(
            {.title = u"Stuck"_s, .text = u"Why"_s, .buttons = {{u"Close"_s}}, .place = Qt::AlignBottom});
        for (const QSize size : {QSize(640, 360), QSize(700, 560)}) {
            view_->resize(size);
            EVENTUALLY_COMPARE(card->geometry().bottom(), size.height() - 1);
            QVERIFY(view_->camera().rectOf(view_->board().bounds()).bottom() <= card->y() + 5);
        }
        card->dismiss();
        QVERIFY(view_->camera() == whole);
    }

    void aLinkIsGoneBeforeTilesFallIntoItsEnds() {
        for (const AnimationSpeed speed : {AnimationSpeed::Normal, AnimationSpeed::None}) {
            settings::animation.set(speed);
            show(boardOf("B C / A A / C B", {.gravity = Gravity::Down}));
            const QSignalSpy landed(view_.get(), &PlayBoard::tilesLanded);
            const Game::TileId faller = *view_->game().tileAt({1, 1});
            clickPair({1, 2}, {2, 2});
            QCOMPARE(view_->shownLinks().size(), 1U);
            QCOMPARE(view_->drawnCentreOf(faller), view_->camera().centreOf({1, 1}));
            passTime(300ms);
            EVENTUALLY_VERIFY(view_->drawnCentreOf(faller) != view_->camera().centreOf({1, 1}));
            QVERIFY(view_->shownLinks().empty());
            passTime(1s);
            EVENTUALLY_COMPARE(landed.count(), 1);
        }
    }

    void aDoubleClickLeavesAFirstTileSelected() {
        show(boardOf("A B / B A"));
        doubleClick({1, 1});
        QCOMPARE(view_->selectedCell(), (Point{1, 1}));
    }

    void refusesATileThatIsShutInAndShowsWhere() {
        show(boardOf("A # # # / # A . # / # # # #"));
        const QPointF inside = between({3, 2}, {4, 2}, 0.3);
        const QColor before = colourAt(inside);
        clickPair({2, 2}, {1, 1});
        QCOMPARE(view_->game().step(), 0U);
        QVERIFY(view_->remark()->text.contains(u"shut in"));
        QCOMPARE(view_->remark()->enclosure->tile, Point(2, 2));
        QVERIFY(colourAt(inside).green() < before.green() - 20);
    }

    void aHugeEnclosureShowsAtEveryZoom() {
        Board board(200, 200);
        board.rules = {.border = Border::Closed, .link = LinkPiece::rider({1, 1})};
        for (const Point cell : {Point{1, 1}, {2, 1}}) {
            board.set(cell, Cell::tile(board.lookFor("A")));
        }
        for (const double zoom : {1.0, 12.0}) {
            show(board);
            view_->zoomBy(zoom);
            Point middle = view_->camera().cellAt(view_->rect().center());
            middle.x += (middle.x + middle.y) % 2; // onto the colour of 1,1
            const QPointF reached = view_->camera().centreOf(middle);
            const QPointF missed = view_->camera().centreOf(middle + Point{1, 0});
            const std::pair before(colourAt(reached), colourAt(missed));
            view_->pressCell({1, 1});
            view_->pressCell({2, 1});
            QCOMPARE(view_->remark()->enclosure->tile, Point(1, 1));
            QVERIFY(colourAt(reached) != before.first);
            QCOMPARE(colourAt(missed), before.second);
        }
    }

    void noClickIsLostWhileTilesVanish() {
        show(boardOf("A A B B C C D D"));
        for (Coord x = 1; x <= 8; ++x) {
            clickCell(*view_, {x, 1});
            QVERIFY(x == 1 || view_->isAnimating());
        }
        QVERIFY(view_->game().isWon());
    }

    void aClickDuringAFallTakesTheTileWhereItIsDrawn() {
        show(boardOf("B . / C . / A . / A . / C B", {.gravity = Gravity::Down}));
        clickPair({1, 3}, {1, 4});
        // The game already has B at 1,3, but the player still sees it at 1,1, and a vanishing A at 1,3.
        clickCell(*view_, {1, 1});
        QCOMPARE(view_->selectedCell(), (Point{1, 3}));
        // Where nothing is drawn, a click is meant for the tile that is about to land.
        clickCell(*view_, {1, 4});
        QCOMPARE(view_->selectedCell(), (Point{1, 4}));
    }

    void aSecondClickAFifthOfASecondLaterTakesTheNextTile() {
        show(boardOf("B B / A A", {.gravity = Gravity::Down}));
        clickPair({1, 2}, {2, 2});
        passTime(200ms);
        QTest::mouseDClick(view_.get(), Qt::LeftButton, {}, pixelOf(*view_, {2, 2}));
        QCOMPARE(view_->selectedCell(), (Point{2, 2}));
    }

    void theLaneRoundTheTilesIsThin() {
        Random random(1);
        show(plain::randomBoard(random, 18, 8, 4));
        QVERIFY(view_->camera().rectOf(view_->board().bounds()).width() > view_->width() - 72);
        QVERIFY(view_->rect()
                    .marginsRemoved({8, 8, 8, 8})
                    .contains(view_->camera().waypointAt({0, 0}).toPoint()));
    }

    void aBishopsDarkCellsHaveGreenTilesWithUndimmedPictures() {
        show(readBoard("linkleap board 2\nlink: bishop\n\n1 1\n1 1").board);
        QCOMPARE(colourAt(view_->camera().centreOf({2, 1}) + QPointF(14, 14)),
                 colourAt(view_->camera().centreOf({1, 1}) + QPointF(14, 14)));
        QVERIFY(cornerOf({2, 1}).green() > cornerOf({2, 1}).red() &&
                cornerOf({1, 1}).green() < cornerOf({1, 1}).red());
    }

    void aBentLinkIsDrawnThroughTheCornerThatIsOpen() {
        const Camera camera;
        for (const auto& [rows, corner] :
             {std::pair("1 # .\n. . 1", Point{2, 2}), {"1 . .\n. # 1", Point{2, 1}}}) {
            const Board board =
                readBoard(QByteArray("linkleap board 2\nsegments: 1\nlink: [F-W][W-F]\n\n") + rows).board;
            QCOMPARE(lineOfLink(*findLink(board, {{1, 1}, {3, 2}}), board, camera).at(1),
                     camera.centreOf(corner));
        }
    }

    void aLongPressLightsTheTwins() {
        show(boardOf("A B / B A"));
        const QColor plainTile = cornerOf({2, 2});
        QTest::mousePress(view_.get(), Qt::LeftButton, {}, pixelOf(*view_, {1, 1}));
        EVENTUALLY_VERIFY(cornerOf({2, 2}) != plainTile);
        QTest::mouseRelease(view_.get(), Qt::LeftButton, {}, pixelOf(*view_, {1, 1}));
        QCOMPARE(cornerOf({1, 2}), plainTile);
        QCOMPARE(view_->selectedCell(), (Point{1, 1}));
    }

    void iceAndLocksSayWhatTheyWaitForAndThenGo() {
        show(readBoard("linkleap board 3\nice: 3,1\nlock: 2 5,1\n\n1 1 2 2 3 3").board);
        QCOMPARE(view_->describeCell({3, 1}), u"whale, under ice, a key, column 3, row 1"_s);
        QCOMPARE(view_->describeCell({5, 1}), u"star, locked, column 5, row 1"_s);
        const QColor iced = cornerOf({3, 1});
        clickPair({4, 1}, {3, 1});
        QVERIFY(view_->remark()->text.startsWith(u"Under ice") && !view_->selectedCell());
        clickCell(*view_, {5, 1});
        QVERIFY(view_->remark()->text.startsWith(u"Locked"));
        QCOMPARE(view_->remark()->tiles, (std::vector<Point>{{5, 1}, {3, 1}, {4, 1}}));
        clickPair({1, 1}, {2, 1});
        passTime(1s);
        EVENTUALLY_VERIFY(!view_->isAnimating());
        QVERIFY(cornerOf({3, 1}) != iced && cornerOf({3, 1}) == cornerOf({6, 1}));
        session_.undo();
        QCOMPARE(cornerOf({3, 1}), iced);
        for (const Coord x : {1, 2, 3, 4, 5, 6}) {
            clickCell(*view_, {x, 1});
        }
        QVERIFY(view_->game().isWon());
    }

    void aScreenReaderHearsAllThatAPairDoesOnce() {
        show(readBoard("linkleap board 3\nborder: closed\nice: 3,1\nlock: 1 6,1\nhidden: 5,1\n\n1 1 2 3 2 3")
                 .board);
        QSignalSpy freed(view_.get(), &PlayBoard::tilesFreed);
        const ScreenReader reader;
        const auto news = [] { return ScreenReader::heard.filter(u"news: "_s); };
        clickPair({1, 1}, {2, 1});
        QStringList expected{
            u"news: Pair removed. Tiles left: 4. The ice beside it breaks. The locks open."_s};
        EVENTUALLY_COMPARE(news(), expected);
        clickPair({3, 1}, {5, 1});
        expected += u"news: whale, column 5, row 1\nNo link: this tile is shut in"_s;
        EVENTUALLY_COMPARE(news(), expected);
        QCOMPARE(freed.size(), 2);
    }

    void aDoubleClickOnAHeldTileIsRefusedOnce() {
        show(readBoard("linkleap board 3\nice: 3,1\n\n1 1 2 2").board);
        QSignalSpy held(&session_, &LiveSession::tileHeld);
        doubleClick({3, 1});
        QCOMPARE(held.size(), 1);
    }

    void aFaceDownTileGivesNothingAwayUntilItIsPicked() {
        settings::animation.set(AnimationSpeed::None);
        show(readBoard("linkleap board 3\nlock: 1 4,1\nhidden: 1,1 2,1\n\n1 2 1 2").board);
        const auto imageOf = [&](Point cell) {
            return view_->grab(view_->camera().rectOf(cell).toRect().adjusted(9, 9, -9, -9)).toImage();
        };
        const QImage back = imageOf({2, 1});
        clickCell(*view_, {3, 1}, Qt::RightButton);
        QCOMPARE(imageOf({1, 1}), back);
        clickCell(*view_, {4, 1});
        QCOMPARE(imageOf({1, 1}), back);
        QCOMPARE(view_->describeCell({1, 1}), u"face-down tile, column 1, row 1"_s);
        clickCell(*view_, {1, 1});
        QVERIFY(imageOf({1, 1}) != back && view_->describeCell({1, 1}).startsWith(u"cherry"));
        clickCell(*view_, {2, 1});
        QCOMPARE(imageOf({1, 1}), back);
    }

    void rapidClicksAtAnyMomentOfAFallWinTheGame() {
        Random random(1);
        show(boardOf("A E / B D / C C / D B / E A",
                     {.segments = Rules::anySegments, .gravity = Gravity::Down}));
        while (!view_->game().isWon()) {
            const Game& game = view_->game();
            const Pair pair = plain::removablePairs(game.board()).back();
            const int tilesBefore = game.tilesLeft();
            for (const Game::TileId tile : {*game.tileAt(pair.first), *game.tileAt(pair.second)}) {
                passTime(Milliseconds(random.below(160)));
                QTest::qWait(20); // a frame, if the machine has time for one
                QTest::mouseClick(view_.get(), Qt::LeftButton, {}, view_->drawnCentreOf(tile).toPoint());
            }
            QCOMPARE(game.tilesLeft(), tilesBefore - 2);
        }
    }

    void aDoubleClickNeverReachesAThirdTile() {
        settings::animation.set(AnimationSpeed::None); // the next tile is under the pointer at once
        show(boardOf("A A / A A", {.gravity = Gravity::Down}));
        clickCell(*view_, {1, 2});
        doubleClick({2, 2});
        QCOMPARE(view_->game().tilesLeft(), 2);
        QVERIFY(!view_->selectedCell());
    }

    void rightClickLightsTheTwins() {
        show(boardOf("A B / B A"));
        const QColor plainTile = cornerOf({2, 2});
        clickCell(*view_, {1, 1}, Qt::RightButton);
        QVERIFY(cornerOf({2, 2}) != plainTile);
        QCOMPARE(cornerOf({1, 2}), plainTile);
        QVERIFY(!view_->selectedCell());
    }

    void zoomingOutStopsAtTheWholeBoard() {
        show(boardOf("A B C D E F / F E D C B A"));
        const Camera fitted = view_->camera();
        const auto turnWheel = [&](int notches) {
            QWheelEvent wheel({90, 200}, {90, 200}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(view_.get(), &wheel);
        };
        turnWheel(2);
        QVERIFY(view_->camera().cellSize() > fitted.cellSize());
        turnWheel(-5);
        QVERIFY(view_->camera() == fitted);
    }

    void slowScrollingZoomsIn() {
        show(boardOf("A B C D E F / F E D C B A"));
        const double fitted = view_->camera().cellSize();
        for (int nudge = 0; nudge < 60; ++nudge) {
            QWheelEvent wheel({90, 200}, {90, 200}, {}, {0, 2}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(view_.get(), &wheel);
        }
        QVERIFY(view_->camera().cellSize() > fitted * 1.05);
    }

    void aCoveredBoardShowsAndTakesNothing() {
        show(boardOf("A A"));
        session_.setPaused(true);
        QCOMPARE(colourAt(between({1, 1}, {2, 1}, 0.25)), view_->theme().mat);
        clickPair({1, 1}, {2, 1});
        QCOMPARE(view_->game().step(), 0U);
    }

    void aScreenReaderGetsEachTilesFaceAndPlace() {
        show(boardOf("1 # 2 / 2 . 1"));
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(view_.get());
        QCOMPARE(board->role(), QAccessible::Table);
        QAccessibleInterface* whale = board->tableInterface()->cellAt(0, 2);
        QCOMPARE(whale->text(QAccessible::Name), u"whale, column 3, row 1"_s);
        QCOMPARE(board->child(1)->text(QAccessible::Name), u"wall, column 2, row 1"_s);
        QTest::keyClick(view_.get(), Qt::Key_End);
        QTest::keyClick(view_.get(), Qt::Key_Space);
        QCOMPARE(board->focusChild(), whale);
        QVERIFY(whale->state().selected);
    }

    void aViewOfManyFacesIsCompletedUnasked() {
        Random random(1);
        show(plain::randomBoard(random, 30, 16, 2));
        PlayBoard reference(session_);
        reference.resize(view_->size());
        QImage wanted;
        for (int frame = 0; frame < 25; ++frame) { // each draws at least 10 of the 240 faces
            wanted = reference.grab().toImage();
        }
        const QRect tiles = view_->camera().rectOf(view_->board().bounds()).toRect();
        const auto onScreen = [&] { return view_->screen()->grabWindow(view_->winId()).toImage(); };
        EVENTUALLY_COMPARE(onScreen().convertToFormat(wanted.format()).copy(tiles), wanted.copy(tiles));
    }
};

LINKLEAP_SUITE(PlayBoardTest)
#include "play_board_test.moc"
