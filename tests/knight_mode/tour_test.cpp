#include "formats/own/scene_file.h"
#include "knight/figure/figure_composer.h"
#include "knight/judge/case_bar.h"
#include "knight/piece/move_pad.h"
#include "knight/scene/notice.h"
#include "knight/tour/puzzle_sheet_dialog.h"
#include "knight/tour/tour_strip.h"
#include "knight_window.h"
#include "support/suite.h"

#include <QClipboard>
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

    [[nodiscard]] bool paste(const QString& matrix) const {
        QGuiApplication::clipboard()->setText(matrix);
        click(u"pasteMatrix"_s);
        return settle();
    }
    QString copied() const {
        click(u"copyMatrix"_s);
        return settle() ? QGuiApplication::clipboard()->text() : QString();
    }

private slots:
    void init() { QVERIFY(openAfresh()); }
    void cleanup() { mode_.reset(); }

    void aWholeTourByMouse() {
        QVERIFY(tourOn(u"5x5"_s));
        QCOMPARE(strip().caption().headline, u"24 squares left"_s);
        QCOMPARE(strip().caption().remark, u"304 ways to finish"_s);
        QCOMPARE(count(), u"Tours from any start: 1,728"_s);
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
        QVERIFY(count().endsWith(u"not counted"));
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
        QVERIFY(!part<MovePad>().isVisible());
        click(u"unfold"_s);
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
        QCOMPARE(count(), u"Closed tours: 8"_s);
        for (int jump = 0; jump < 29; ++jump) {
            press(Qt::Key_H);
            QVERIFY(strip().caption().detail.startsWith(u"Jump to"));
            press(Qt::Key_Return);
        }
        QCOMPARE(strip().caption().headline, u"Tour complete!"_s);
        QCOMPARE(strip().caption().remark, u"closed · 30 squares"_s);
    }

    void finishesTheTourInHandAndPlaysItOut() {
        QVERIFY(tourOn(u"3x4"_s) && jumpThrough({{2, 3}}));
        settings::animation.set(AnimationSpeed::Normal);
        click(u"tourSolve"_s);
        QVERIFY(canvas().activity().isPlaying());
        QCOMPARE(canvas().activity().pieceSquare(), Point(2, 3));
        EVENTUALLY_COMPARE(strip().caption().remark, u"12 squares · symmetric"_s);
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
        click(u"unfold"_s);
        type(u"piece"_s, u"bishop"_s);
        EVENTUALLY_COMPARE(strip().caption().headline, u"No tour"_s);
        QVERIFY(strip().caption().detail.startsWith(u"No move joins"));
    }

    void theWaysToFinishAddUp() {
        QVERIFY(tourOn(u"6x6"_s));
        click(u"closedTour"_s);
        EVENTUALLY_COMPARE(strip().caption().remark, u"19,724 ways to finish"_s);
        QVERIFY(jumpThrough({{2, 3}}));
        QCOMPARE(strip().caption().remark, u"9,862 ways to finish"_s);
        QVERIFY(tourOn(u"3x100"_s));
        QVERIFY2(count().endsWith(u"… × 10⁴⁵"), qPrintable(count()));
    }

    void aPastedMatrixIsCheckedAndCanBeMended() {
        QVERIFY(tourOn(u"5x5"_s) && paste(u"1 4 7 10\n12 9 2 5\n3 6 11 8"_s));
        QCOMPARE(strip().caption().headline, u"An open tour"_s);
        QCOMPARE(canvas().describeSquare({2, 2}),
                 u"2,2  ·  stop 9 of the tour  ·  row sum 28, column sum 19"_s);
        QCOMPARE(copied(), u"1\t4\t7\t10\n12\t9\t2\t5\n3\t6\t11\t8\n"_s);
        QVERIFY(paste(u"1 4 7 10\n11 9 2 5\n3 6 12 8"_s));
        QCOMPARE(strip().caption().remark, u"it breaks at 11"_s);
        click(u"unfold"_s);
        type(u"piece"_s, u"NC"_s);
        EVENTUALLY_COMPARE(strip().caption().headline, u"An open tour"_s);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(strip().caption().headline, u"Not a tour"_s);
        click(u"tourSolve"_s);
        QVERIFY(jumpThrough({{3, 1}, {1, 2}}));
        QCOMPARE(strip().caption().headline, u"Tour complete!"_s);

        const Scene before = scene();
        QVERIFY(paste(u"1 2\n4 4"_s));
        QVERIFY(part<Notice>().text().endsWith(u"3 is missing") && scene() == before);
    }

    void showsSymmetricToursAndOthers() {
        QVERIFY(tourOn(u"6x6"_s));
        click(u"symmetricTour"_s);
        EVENTUALLY_COMPARE(strip().caption().remark, u"36 squares · symmetric"_s);
        const QString first = copied();
        click(u"tourAnother"_s);
        QVERIFY(settle());
        QVERIFY(copied() != first && strip().caption().remark.endsWith(u"symmetric"));
        const QImage numbered = canvas().grab().toImage();
        press(Qt::Key_L);
        QVERIFY(canvas().grab().toImage() != numbered && part<QAbstractButton>(u"linesOnly"_s).isChecked());
        QVERIFY(tourOn(u"5x6"_s));
        QCOMPARE(strip().caption().headline, u"No symmetric tour"_s);
        click(u"tourSolve"_s);
        QVERIFY(!part<QAbstractButton>(u"symmetricTour"_s).isChecked());
    }

    void aPastedMatrixClosesAJudgesCases() {
        mode_->openCases(readKnightCases("2  0 0 6 6 1 2 2  0 0 5 5 1 1 1"), u"two.in"_s);
        QVERIFY(settle() && part<CaseBar>().isVisible());
        press(Qt::Key_O);
        QVERIFY(paste(u"1 4 7 10\n12 9 2 5\n3 6 11 8"_s) && !part<CaseBar>().isVisible());
    }

    void aFigureWithNoAnswerShowsNoTour() {
        const auto figure = [this](bool withAnswer) {
            const FigureParts parts{.side = false, .answer = withAnswer, .headline = false, .detail = false};
            return FigureComposer::compose(canvas(), scene().squares(), std::nullopt, parts).toImage(300);
        };
        QVERIFY(tourOn(u"5x5"_s));
        const QImage bare = figure(false);
        QVERIFY(jumpThrough({{3, 2}}));
        press(Qt::Key_P);
        QVERIFY(figure(false) == bare && figure(true) != bare);
    }

    void makesAPuzzleOfTheTourOnShow() {
        QVERIFY(tourOn(u"5x5"_s) && paste(u"1 4 7 10\n12 9 2 5\n3 6 11 8"_s));
        click(u"tourPuzzle"_s);
        QVERIFY(settle());
        const auto& dialog = part<PuzzleSheetDialog>();
        QVERIFY(std::ranges::equal(std::span(dialog.sheet()->path).subspan(1), scene().tour));
        QVERIFY(dialog.findChild<QLabel*>(u"status"_s)->text().startsWith(u"3 of 12 numbers"));
        QVERIFY(dialog.sheet()->pdf(true).contains("/Count 2") &&
                dialog.sheet()->pdf(false).contains("/Count 1"));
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

    void aFigureOfATourThatIsPlayingHasAllOfIt() {
        QVERIFY(tourOn(u"6x6"_s));
        click(u"tourSolve"_s);
        press(Qt::Key_P);
        QVERIFY(canvas().activity().isPlaying());
        press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(strip().caption().remark, u"36 squares"_s);
    }

    void jumpsByHandDoNotKeepItOffAChessboard() {
        press(Qt::Key_J);
        QVERIFY(jumpThrough({{2, 1}}) && !scene().walk.empty());
        press(Qt::Key_O);
        QVERIFY(scene().board == chessboardSize);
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
