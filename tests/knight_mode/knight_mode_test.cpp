#include "formats/own/scene_file.h"
#include "formats/text/knight_text.h"
#include "knight/piece/move_pad.h"
#include "knight/puzzle.h"
#include "knight/route/search_strip.h"
#include "knight/scene/examples.h"
#include "knight/scene/notice.h"
#include "knight/walk/walk_strip.h"
#include "knight_window.h"
#include "support/screen_reader.h"
#include "support/suite.h"

#include <QComboBox>

using namespace linkleap;
using namespace Qt::StringLiterals;

class KnightModeTest : public KnightWindowTest {
    Q_OBJECT

private slots:
    void init() { QVERIFY(openAfresh()); }

    void cleanup() { mode_.reset(); }

    void aHalfTypedTargetIsThereAtTheNextStart() {
        auto& field = part<QLineEdit>(u"target"_s);
        field.selectAll();
        QTest::keyClicks(&field, u"9,4"_s);
        QVERIFY(mode_->prepareToClose());
        mode_.reset();
        QVERIFY(open());
        QCOMPARE(scene().target, (Point{9, 4}));
    }

    void buildsAMoveSetOnThePad() {
        click(u"clearMoves"_s);
        clickCell(part<MovePad>(), {2, 1});
        clickCell(part<MovePad>(), {1, 1});
        QVERIFY(scene().piece == readPiece(u"2,1 1,1"_s));
        EVENTUALLY_COMPARE(headline(), u"4 moves"_s);

        click(u"clearMoves"_s);
        choose(u"brushCopies"_s, 1);
        clickCell(part<MovePad>(), {1, 3});
        QVERIFY(scene().piece == readPiece(u"fC"_s));
        choose(u"brushCopies"_s, 3);
        clickCell(part<MovePad>(), {3, 1});
        QVERIFY(scene().piece == readPiece(u"camel"_s));
        QVERIFY(part<QLabel>(u"coverage"_s).text().contains(u"1 square in 2"));
        EVENTUALLY_COMPARE(headline(), u"No route"_s);
    }

    void aDragIsOneEditThatTheAnswerFollows() {
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, pixelOf(canvas(), scene().target));
        QTest::mouseMove(&canvas(), pixelOf(canvas(), {4, 2}));
        EVENTUALLY_COMPARE(headline(), u"2 moves"_s);
        QTest::mouseMove(&canvas(), pixelOf(canvas(), {2, 2}));
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, pixelOf(canvas(), {2, 2}));
        EVENTUALLY_COMPARE(headline(), u"4 moves"_s);
        EVENTUALLY_COMPARE(part<RouteStrip>().caption().remark, u"one of 54 shortest routes"_s);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene() == Scene::opening());
    }

    void paintsBlocksAndKeepsTheEndsOffThem() {
        press(Qt::Key_B);
        dragCells(canvas(), {2, -1}, {2, 3});
        QCOMPARE(scene().blocked.size(), 5U);
        dragCells(canvas(), scene().start, {2, 0});
        QCOMPARE(scene().start, Point());
        QVERIFY(part<Notice>().text().contains(u"the start 2,0 is on a blocked square"));
        clickCell(canvas(), {2, 0});
        QVERIFY(!scene().blocked.contains({2, 0}));
    }

    void badTextLeavesTheSceneAsItWas() {
        const std::array<std::array<QString, 3>, 4> faults{{{u"piece"_s, u"WFX"_s, u"is not Betza"_s},
                                                            {u"piece"_s, u"1,2 3,40"_s, u"too long"_s},
                                                            {u"target"_s, u"1,1e16"_s, u"10^15"_s},
                                                            {u"size"_s, u"9x2001"_s, u"each side"_s}}};
        for (const auto& [field, text, cause] : faults) {
            type(field, text);
            QVERIFY(scene() == Scene::opening());
            QVERIFY(part<Notice>().isVisible() && part<Notice>().text().contains(cause));
        }
    }

    void isExactFarAway() {
        type(u"target"_s, u"1e15,0"_s);
        EVENTUALLY_COMPARE(headline(), u"500,000,000,000,000 moves"_s);
        QVERIFY(settle());
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, pixelOf(canvas(), scene().target));
        QVERIFY(settle());
        const Point beside = scene().target - Point{2, 1};
        QCOMPARE(canvas().heatMap().distanceTo(beside), farthestSquare / 2 - 1);
        dragCells(canvas(), scene().target, beside);
        QCOMPARE(scene().target, beside);

        press(Qt::Key_F);
        press(Qt::Key_J); // which comes down to the piece
        clickCell(canvas(), {2, 1});
        QCOMPARE(scene().walkEnd(), Point(2, 1));
    }

    void offersTheNearestReachableSquare() {
        type(u"piece"_s, u"alfil"_s);
        EVENTUALLY_VERIFY(part<QAbstractButton>(u"offer"_s).isVisible());
        QCOMPARE(part<RouteStrip>().caption().remark, u"Off the lattice"_s);
        click(u"offer"_s);
        QCOMPARE(scene().target, Point(8, 4));
    }

    void stepsThroughTheRoute() {
        press(Qt::Key_BracketRight);
        press(Qt::Key_BracketRight);
        QVERIFY(part<RouteStrip>().caption().detail.startsWith(u"Move 2:"));
    }

    void finishesAPuzzleByMouse() {
        mode_->openScene(dealPuzzle({PuzzleLevel::Hard, 7}), {});
        QVERIFY(settle());
        const std::vector<Point> stops = mode_->finder().route()->stops();
        clickCell(canvas(), scene().target); // not a legal landing
        QVERIFY(scene().walk.empty());
        clickCell(canvas(), stops[1]);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene().walk.empty());
        for (const Point stop : std::span(stops).subspan(1)) {
            clickCell(canvas(), stop);
        }
        QCOMPARE(part<WalkStrip>().caption().headline, u"Solved at par!"_s);

        const Scene solved = scene();
        mode_.reset();
        QVERIFY(open());
        QVERIFY(scene() == solved && part<WalkStrip>().isVisible());
    }

    void worksByKeyboardAlone() {
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_T, Qt::Key_J}) {
            press(key);
        }
        QCOMPARE(scene().target, Point(2, 1));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Return}) {
            press(key);
        }
        EVENTUALLY_COMPARE(part<WalkStrip>().caption().headline, u"Solved at par!"_s);
        canvas().clearFocus();
        QVERIFY(canvas().accessibleDescription().contains(u"target"));
    }

    void saysWhenTheNarrowCorridorIsWrong() {
        type(u"target"_s, u"1,0"_s);
        press(Qt::Key_W);
        QVERIFY(settle());
        QVERIFY(part<SearchStrip>().caption().detail.contains(
            u"narrow corridor gets this wrong: it finds no route, but the answer is 3 moves"));
        press(Qt::Key_BracketLeft);
        press(Qt::Key_BracketLeft);
        QCOMPARE(part<SearchStrip>().caption().headline, u"Layer 1 of 3"_s);
        QCOMPARE(part<QAbstractButton>(u"pruning0"_s).text(), u"No pruning: 9"_s);
    }

    void blockIsAToolOfEveryActivity() {
        type(u"size"_s, u"8x8"_s);
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_O, Qt::Key_K}) {
            press(key);
            const Activity* chosen = &canvas().activity();
            const std::size_t before = scene().blocked.size();
            press(Qt::Key_B);
            clickCell(canvas(), {3, static_cast<Coord>(before) + 2});
            QVERIFY(&canvas().activity() == chosen && scene().blocked.size() == before + 1);
        }
        clickCell(canvas(), scene().target); // Measure shows no flag, so that gives way
        QCOMPARE(scene().blocked.size(), 4U);
    }

    void noKeyIsListedTwice() {
        QList<QKeySequence> keys;
        for (const QAction* action : mode_->actions()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
            }
            keys += action->shortcuts();
        }
    }

    void everyExampleOpensAndHasSomethingToShow() {
        for (const auto& group : SceneExample::all()) {
            for (const SceneExample& example : group) {
                trigger(example.title);
                QVERIFY2(settle() && scene() == example.scene() && !scene().fault(), example.settings);
                const bool hasNoRoute = QByteArray(example.settings).contains("camel");
                QVERIFY2((mode_->finder().route() == nullptr) == hasNoRoute, example.settings);
            }
        }
        QVERIFY(part<QAbstractButton>(u"pruning2"_s).isChecked());
    }

    void theLegendKeepsOffTheFlag() {
        type(u"target"_s, u"5000,-3000"_s);
        QVERIFY(settle());
        const QPoint rim = pixelOf(canvas(), scene().target) + QPoint(0, 8);
        QCOMPARE(canvas().grab().toImage().pixelColor(rim), canvas().theme().accent);
    }

    void theHeatMapsButtonIsOnOnlyWhereTheMapShows() {
        const QList<QAction*> tools = mode_->toolActions();
        const QAction* heat = *std::ranges::find_if(
            tools, [](const QAction* tool) { return tool != nullptr && tool->text() == u"&Heat Map"; });
        for (const auto& [key, isOn] : {std::pair(Qt::Key_J, false),
                                        {Qt::Key_R, true},
                                        {Qt::Key_M, false},
                                        {Qt::Key_J, false},
                                        {Qt::Key_R, false},
                                        {Qt::Key_M, true}}) {
            press(key);
            QCOMPARE(heat->isChecked(), isOn);
            QCOMPARE(canvas().showsHeat(), isOn);
        }
    }

    void stepsThroughJudgeCases() {
        const QByteArray input = "2\n0 0 6 6\n2\n2 2\n3 3\n0 0 5 5\n2\n1 2\n2 1\n";
        QVERIFY(looksLikeKnightCases(input) && looksLikeKnightCases(input.simplified()));
        QVERIFY(!looksLikeKnightCases("1 0 0 1\n1 1 1 1\n") &&
                !looksLikeKnightCases("2024\n\n1 2 2 1\n3 4 4 3\n"));
        mode_->openCases(readKnightCases(input), u"sample.in"_s);
        EVENTUALLY_COMPARE(headline(), u"2 moves"_s);
        press(Qt::Key_PageDown, Qt::ControlModifier);
        EVENTUALLY_COMPARE(headline(), u"No route"_s);
    }

    void playsTheSearchToItsEnd() {
        type(u"target"_s, u"2,1"_s);
        press(Qt::Key_W);
        QVERIFY(settle());
        press(Qt::Key_P);
        QCOMPARE(part<SearchStrip>().caption().headline, u"Layer 0 of 1"_s);
        EVENTUALLY_COMPARE(part<SearchStrip>().caption().headline, u"Layer 1 of 1"_s);
        QVERIFY(!canvas().activity().isPlaying());
    }

    void anOpenedSceneChoosesItsActivity() {
        press(Qt::Key_W);
        mode_->openScene(Scene::opening().withBoard(Point{8, 8}), {});
        QVERIFY(part<SearchStrip>().isVisible());
        mode_->openScene(dealPuzzle({PuzzleLevel::Medium, 3}), {});
        EVENTUALLY_VERIFY(part<WalkStrip>().isVisible());
        QCOMPARE(part<QComboBox>(u"puzzleLevel"_s).currentText(), u"Medium"_s);
        mode_->openScene(Scene::opening(), {});
        QVERIFY(part<RouteStrip>().isVisible() && !part<WalkStrip>().isVisible());
    }

    void speaksTheCursorTheAnswerAndRefusals() {
        const ScreenReader reader;
        press(Qt::Key_Right);
        EVENTUALLY_VERIFY(ScreenReader::heard.contains(u"focus: 1,0  ·  3 moves"_s));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_T}) {
            press(key);
        }
        EVENTUALLY_VERIFY(ScreenReader::heard.contains(u"news: 1 move\nthe only shortest route\n(2,1)"_s));
        press(Qt::Key_X);
        EVENTUALLY_VERIFY(
            ScreenReader::heard.contains(u"news: Nothing changed: the target 2,1 is on a blocked square"_s));
    }

    void drawsExtremeScenes() {
        for (const char* settings :
             {"piece: 30,29 -29,-28 -1,-1\nstart: -1e15,1e15\ntarget: 1e15,-1e15\nblocked: 0,0",
              "piece: none\nstart: 0,0\ntarget: 1e15,1e15", "piece: 3,-7\nstart: 0,0\ntarget: -1e15,5",
              "piece: queen\nboard: 1x1\nstart: 1,1\ntarget: 1,1"}) {
            mode_->openScene(readScene(QByteArray("linkleap scene 1\n") + settings), {});
            for (const Qt::Key key : {Qt::Key_J, Qt::Key_O, Qt::Key_W, Qt::Key_R}) {
                press(key);
                QVERIFY(settle());
                QCOMPARE(canvas().grab().size(), canvas().size());
            }
        }
    }
};

LINKLEAP_SUITE(KnightModeTest)
#include "knight_mode_test.moc"
