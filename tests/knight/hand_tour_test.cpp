#include "knight/tour_outlook.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

class HandTourTest : public QObject {
    Q_OBJECT

    static Scene touring(Point board, Point start, std::vector<Point> tour = {}) {
        Scene scene = Scene::opening().withBoard(board);
        scene.start = start;
        scene.tour = std::move(tour);
        return scene;
    }

    static TourRemedy remedyFor(const Scene& scene) {
        Effort effort;
        return findRemedy(HandTour(scene).question(), effort);
    }

private slots:
    void offersOnlySquaresThatAreLeft() {
        Scene scene = touring({5, 5}, {1, 1}, {{2, 3}});
        scene.blocked = {{4, 4}, {9, 9}};
        const HandTour tour(scene);
        QCOMPARE(tour.squaresLeft(), 22);
        QCOMPARE(tour.landings(), (std::vector<Point>{{1, 5}, {3, 1}, {3, 5}, {4, 2}}));
        QCOMPARE(tour.onwardCount({1, 5}), 1);
        QCOMPARE(tour.onwardCount({4, 2}), 3);
    }

    void drawsEachMoveThatTouchesTheView() {
        using Threads = std::vector<TourTrail::Thread>;
        const TourTrail trail({{1, 1}, {4, 1}}, {{1, 1}, {2, 1}, {3, 1}, {4, 1}});
        QVERIFY(trail.threadsIn({{2, 1}, {3, 1}}, 3, false, {}) ==
                (Threads{{{2, 1}, {3, 1}}, {{1, 1}, {2, 1}}}));
        QVERIFY(trail.threadsIn({{1, 1}, {1, 1}}, 4, true, {true, false}) ==
                (Threads{{{1, 1}, {2, 1}}, {{0, 1}, {1, 1}}}));
    }

    void shadesTheSquaresShownByTheirOrder() {
        const TourTrail trail({{1, 1}, {2, 2}}, {{1, 1}, {2, 1}, {2, 2}, {1, 2}});
        std::vector<std::uint32_t> pixels(4);
        trail.sample({{1, 1}, {2, 2}}, 0, 3, 4, std::vector<std::uint32_t>{5, 7, 9}, pixels);
        QCOMPARE(pixels, (std::vector<std::uint32_t>{5, 9, 7, 7}));
    }

    void aClosedTourMustEndByItsStart() {
        Scene scene = touring({3, 1}, {1, 1}, {{2, 1}, {3, 1}});
        scene.piece.moves = {{{1, 0}}};
        QVERIFY(HandTour(scene).isComplete());
        scene.tourIsClosed = true;
        QVERIFY(!HandTour(scene).isComplete());
        scene.wrap.x = true;
        QVERIFY(HandTour(scene).isComplete());
    }

    void findsARemedy() {
        // With both ways to the corner 1,1 used up, it cannot be visited.
        Scene scene = touring({8, 8}, {3, 2}, {{4, 4}, {2, 3}, {3, 5}, {5, 6}});
        QCOMPARE(remedyFor(scene).jumpsToKeep, std::optional<std::size_t>(1));
        const Point start = remedyFor(touring({5, 5}, {2, 1})).otherStart.value();
        QCOMPARE((start.x + start.y) % 2, 0);
        const Scene doomed = touring({5, 5}, {2, 1}, {{3, 3}});
        QVERIFY(remedied(doomed, remedyFor(doomed)) == touring({5, 5}, start));
        QCOMPARE(remedyFor(touring({3, 3}, {1, 1})).hopeless.value().kind, TourObstacle::Kind::Apart);
    }
};

LINKLEAP_SUITE(HandTourTest)
#include "hand_tour_test.moc"
