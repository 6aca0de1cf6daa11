#include "formats/own/scene_file.h"
#include "knight/piece/move_pad.h"
#include "knight/tour/tour_strip.h"
#include "knight_window.h"
#include "support/suite.h"

#include <QLabel>

using namespace linkleap;
using namespace Qt::StringLiterals;

class TourTest : public KnightWindowTest {
    Q_OBJECT

    const TourStrip& strip() const { return part<TourStrip>(); }
    QString count() const { return part<QLabel>(u"tourCount"_s).text(); }

    [[nodiscard]] bool tourOn(const QString& size) const {
        press(Qt::Key_O);
        type(u"size"_s, size);
        return settle();
    }
    [[nodiscard]] bool jumpThrough(const std::vector<Point>& squares) const {
        for (const Point square : squares) {
            clickCell(canvas(), square);
        }
        return settle();
    }

private slots:
    void init() { QVERIFY(openAfresh()); }
    void cleanup() { mode_.reset(); }

    void aWholeTourByMouse() {
        QVERIFY(tourOn(u"5x5"_s));
        QCOMPARE(strip().caption().headline, u"24 squares left"_s);
        QCOMPARE(strip().caption().remark, u"304 ways to finish"_s);
        QCOMPARE(count(), u"Tours: 1,728"_s);
        QCOMPARE(canvas().describeSquare({3, 2}), u"3,2  ·  one jump away, 5 moves onward"_s);
        clickCell(canvas(), {2, 2}); // no landing
        QVERIFY(scene().tour.empty());
        QVERIFY(jumpThrough({{3, 2}, {5, 1}, {4, 3}, {5, 5}, {3, 4}, {1, 5}, {2, 3}, {3, 1},
                             {5, 2}, {4, 4}, {2, 5}, {1, 3}, {2, 1}, {4, 2}, {5, 4}, {3, 5},
                             {1, 4}, {2, 2}, {4, 1}, {5, 3}, {4, 5}, {2, 4}, {1, 2}}));
        QCOMPARE(strip().caption().headline, u"1 square left"_s);
        QCOMPARE(strip().caption().remark, u"one way to finish"_s);
        QVERIFY(jumpThrough({{3, 3}}));
        QCOMPARE(strip().caption().headline, u"Tour complete!"_s);

        mode_.reset();
        QVERIFY(open());
        QVERIFY(strip().isVisible());
        QCOMPARE(strip().caption().headline, u"Tour complete!"_s);
        click(u"closedTour"_s);
        EVENTUALLY_COMPARE(strip().caption().headline, u"No closed tour"_s);
    }

    void warnsOnceTheTourIsLostAndLeadsBack() {
        press(Qt::Key_O);
        QVERIFY(scene().board == Point(8, 8));
        dragCells(canvas(), {1, 1}, {3, 2});
        QVERIFY(jumpThrough({{4, 4}}));
        QCOMPARE(strip().caption().remark, u"it can be finished"_s);
        QVERIFY(jumpThrough({{2, 3}, {3, 5}})); // which uses up both ways to the corner
        QCOMPARE(strip().caption().headline, u"Cannot be finished"_s);
        QVERIFY(strip().caption().detail.endsWith(u": 1,1."));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settle());
        QCOMPARE(strip().caption().headline, u"Cannot be finished"_s);
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(settle());
        QCOMPARE(part<QAbstractButton>(u"tourRemedy"_s).text(), u"Take Back 2 Moves"_s);
        click(u"tourRemedy"_s);
        QVERIFY(settle());
        QCOMPARE(strip().caption().headline, u"62 squares left"_s);
    }

    void aMoveAddedOnThePadKeepsTheTour() {
        QVERIFY(tourOn(u"5x5"_s) && jumpThrough({{3, 2}, {5, 1}, {4, 3}}));
        clickCell(part<MovePad>(), {1, 0});
        QCOMPARE(scene().piece.moves.size(), 9U);
        QCOMPARE(scene().tour.size(), 3U);
        clickCell(part<MovePad>(), {2, -1}); // which takes away the second jump's move
        QCOMPARE(scene().tour, (std::vector<Point>{{3, 2}}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scene().tour.size(), 3U);
    }

    void hintsLeadToAClosedTourByKeyboard() {
        QVERIFY(tourOn(u"5x6"_s));
        click(u"closedTour"_s);
        QVERIFY(settle());
        QCOMPARE(count(), u"Tours: 8"_s);
        for (int jump = 0; jump < 29; ++jump) {
            press(Qt::Key_H);
            QVERIFY(strip().caption().detail.startsWith(u"Jump to"));
            press(Qt::Key_Return);
        }
        QCOMPARE(strip().caption().headline, u"Tour complete!"_s);
        QVERIFY(strip().caption().detail.endsWith(u"a closed tour."));
    }

    void finishesTheTourInHandAndPlaysItOut() {
        QVERIFY(tourOn(u"3x4"_s) && jumpThrough({{2, 3}}));
        settings::animation.set(AnimationSpeed::Normal);
        click(u"tourSolve"_s);
        QVERIFY(canvas().activity().isPlaying());
        QCOMPARE(canvas().activity().pieceSquare(), Point(2, 3));
        EVENTUALLY_COMPARE(strip().caption().remark, u"12 squares"_s);
        QVERIFY(!canvas().activity().isPlaying());
        press(Qt::Key_BracketLeft);
        QCOMPARE(strip().caption().remark, u"square 11 of 12"_s);
        click(u"tourSolve"_s);
        QCOMPARE(strip().caption().headline, u"10 squares left"_s);
    }

    void theSolversTourFollowsEdits() {
        QVERIFY(tourOn(u"5x5"_s));
        click(u"tourSolve"_s);
        QCOMPARE(strip().caption().headline, u"An open tour"_s);
        dragCells(canvas(), {1, 1}, {2, 1});
        QVERIFY(settle());
        QCOMPARE(strip().caption().headline, u"No tour from here"_s);
        click(u"tourRemedy"_s);
        EVENTUALLY_COMPARE(strip().caption().headline, u"An open tour"_s);
        type(u"piece"_s, u"bishop"_s);
        EVENTUALLY_COMPARE(strip().caption().headline, u"No tour"_s);
        QVERIFY(strip().caption().detail.startsWith(u"No move joins"));
    }

    void aSmallWindowHasRoomForTheWholeReason() {
        mode_->resize(640, 420);
        QVERIFY(tourOn(u"5x5"_s));
        click(u"closedTour"_s);
        EVENTUALLY_COMPARE(strip().caption().remark, u"from any square"_s);
        const QList<QLabel*> labels = strip().findChildren<QLabel*>();
        const QLabel* reason = *std::ranges::find(labels, strip().caption().detail, &QLabel::text);
        const QRect needed =
            reason->fontMetrics().boundingRect(reason->rect(), Qt::TextWordWrap, reason->text());
        QVERIFY(needed.height() <= reason->height());
        press(Qt::Key_W);
        QVERIFY(settle());
        QCOMPARE(mode_->width(), 640);
    }

    void theHiddenTargetDoesNotKeepASquareOpen() {
        press(Qt::Key_O);
        const Point target = scene().target;
        canvas().setCursorCell(target);
        press(Qt::Key_X);
        QVERIFY(scene().blocked.contains(target));
    }

    void asksBeforeBoundingABoardOfTheUsersOwn() {
        type(u"target"_s, u"100,100"_s);
        press(Qt::Key_O);
        QVERIFY(!scene().board);
        click(u"tourRemedy"_s);
        QCOMPARE(strip().caption().headline, u"63 squares left"_s);
    }

    void aLargeTourLeavesBlockedSquaresInSight() {
        mode_->openScene(readScene("linkleap scene 2\npiece: king\nboard: 40x40\nstart: 1,1\ntarget: 1,1\n"
                                   "blocked: 20,20\ntour-kind: closed"),
                         {});
        const auto colourOf = [this](Point square) {
            return canvas().grab().toImage().pixelColor(pixelOf(canvas(), square));
        };
        const QColor stone = colourOf({20, 20});
        const QColor bare = colourOf({30, 30});
        press(Qt::Key_P);
        QVERIFY(settle());
        QVERIFY(colourOf({20, 20}) == stone && colourOf({30, 30}) != bare);
    }

    void drawsALargeTourAtEveryZoom() {
        mode_->openScene(readScene("linkleap scene 2\npiece: knight\nboard: 120x90\nwrap: xy\nstart: 1,1\n"
                                   "target: 1,1\ntour-kind: closed"),
                         {});
        QVERIFY(settle());
        for (const double cellSize : {0.01, 1.0, 5.0, 13.0, 70.0}) {
            canvas().zoomBy(cellSize / canvas().camera().cellSize());
            const QImage bare = canvas().grab().toImage();
            press(Qt::Key_P);
            canvas().zoomBy(cellSize / canvas().camera().cellSize());
            QCOMPARE(strip().caption().remark, u"10,800 squares"_s);
            QVERIFY(canvas().grab().toImage() != bare);
            click(u"tourSolve"_s);
        }
    }
};

LINKLEAP_SUITE(TourTest)
#include "tour_test.moc"
