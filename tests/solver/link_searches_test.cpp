#include "solver/link_searches.h"
#include "solver/random.h"
#include "support/plain_moves.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class LinkSearchesTest : public QObject {
    Q_OBJECT

private slots:
    void segmentsAreTheFewestAndStepsOftenAreNot() {
        Random random(1);
        int wrong = 0;
        for (int round = 0; round < 200; ++round) {
            const Rect area{{0, 0}, {5, 5}};
            Terrain terrain(area);
            const Point from{random.between(1, 2), random.between(1, 4)};
            const Point to{random.between(3, 4), random.between(1, 4)};
            terrain.block(from);
            terrain.block(to);
            for (int left = random.below(14); left > 0; --left) {
                terrain.block(area.pointAt(random.below(area.area())));
            }
            std::set<Point> cells = plain::openCells(terrain);
            cells.insert(to);
            const auto fewest = plain::distances(Piece::rook(), terrain, from, cells);
            const LinkSearch bySegments = searchBySegments(terrain, from, to);
            const LinkSearch bySteps = searchBySteps(terrain, from, to);
            QCOMPARE(bySegments.link.has_value(), fewest.contains(to));
            QCOMPARE(bySteps.link.has_value(), fewest.contains(to));
            for (const auto& [cell, moves] : fewest) {
                QVERIFY(!bySegments.segments.reaches(cell) || bySegments.segments.at(cell) == moves);
            }
            if (bySteps.link) {
                QCOMPARE(bySegments.link->moveCount(), fewest.at(to));
                QCOMPARE(bySteps.link->moveCount(), bySteps.segments.at(to));
                const std::vector<Point> stops = bySteps.link->stops();
                for (std::size_t next = 1; next < stops.size(); ++next) {
                    QVERIFY(plain::isOneMove(Piece::rook(), terrain, stops[next - 1], stops[next]));
                }
                wrong += bySteps.link->moveCount() > fewest.at(to) ? 1 : 0;
            }
        }
        QVERIFY(wrong > 0);
    }
};

LINKLEAP_SUITE(LinkSearchesTest)
#include "link_searches_test.moc"
