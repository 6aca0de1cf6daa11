#include "solver/random.h"
#include "solver/routes/search.h"
#include "solver/segment_counter.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;

namespace {

using Questions = std::vector<SegmentCounter::Question>;

Terrain scattered(Rect bounds, int percentBlocked, Random& random) {
    Terrain terrain(bounds);
    for (const Point cell : bounds) {
        if (random.below(100) < percentBlocked) {
            terrain.block(cell);
        }
    }
    return terrain;
}

/// Between any cells: blocked or open, on the edge, side by side or the same.
Questions anyQuestions(Rect bounds, std::size_t count, Random& random) {
    Questions questions(count);
    for (auto& question : questions) {
        question = {bounds.pointAt(random.below(bounds.area())), bounds.pointAt(random.below(bounds.area()))};
    }
    return questions;
}

void compareWithRook(SegmentCounter& counter, const Terrain& terrain, Questions questions) {
    counter.answer(questions);
    for (const auto& [from, to, segments] : questions) {
        const auto route = findRoute(Piece::rook(), terrain, from, to).route;
        QCOMPARE(std::int64_t{segments.value_or(-1)}, route ? route->moveCount() : -1);
    }
}

} // namespace

class SegmentCounterTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheGeneralSearch_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("too few to sweep") << 12;
        QTest::newRow("part of a batch") << 70;
        QTest::newRow("over a batch") << 300;
    }

    void agreesWithTheGeneralSearch() {
        QFETCH(int, count);
        Random random(count);
        SegmentCounter counter; // one for all, so that anything left from the last terrain shows
        for (int round = 0; round < 15'000 / count && !QTest::currentTestFailed(); ++round) {
            const Point corner{random.between(-3, 3), random.between(-3, 3)};
            const Rect bounds{corner, corner + Point{random.between(0, 24), random.between(0, 24)}};
            const Terrain terrain =
                scattered(bounds, random.pick(std::array{0, 10, 30, 40, 50, 100}), random);
            counter.setTerrain(terrain);
            compareWithRook(counter, terrain, anyQuestions(bounds, count, random));
        }
    }

    void agreesOnABoardTooLargeToSweep() {
        Random random(1);
        const Rect bounds{{1, 1}, {300, 300}};
        const Terrain terrain = scattered(bounds, 35, random);
        SegmentCounter counter;
        counter.setTerrain(terrain);
        compareWithRook(counter, terrain, anyQuestions(bounds, 32, random));
    }

    void countsEveryStepOfAStaircase() {
        constexpr Coord side = 400;
        Terrain terrain(Rect{{1, 1}, {side, side}});
        for (const Point cell : *terrain.bounds()) {
            if (cell.x != cell.y && cell.x != cell.y + 1) {
                terrain.block(cell);
            }
        }
        Questions questions;
        for (Coord step = 2; step <= side; ++step) {
            questions.push_back({{1, 1}, {step, step}});
        }
        SegmentCounter counter;
        counter.setTerrain(terrain);
        counter.answer(questions);
        for (const auto& [from, to, segments] : questions) {
            QCOMPARE(Coord{segments.value_or(-1)}, taxicabLength(to - from));
        }
    }
};

LINKLEAP_SUITE(SegmentCounterTest)
#include "segment_counter_test.moc"
