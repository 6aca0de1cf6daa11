#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/moves.h"
#include "solver/random.h"
#include "solver/routes/counting.h"
#include "solver/routes/piece_route.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

constexpr Rect smallSquare = Rect{}.grown(4);

Point anyCell(Random& random) {
    return smallSquare.pointAt(random.below(smallSquare.area()));
}

/// Leaps and slides, with null and repeated moves among them.
Piece mixedPiece(Random& random) {
    Piece piece;
    for (auto left = random.between(1, 7); left > 0; --left) {
        piece.moves.push_back({{random.between(-2, 2), random.between(-2, 2)}, random.below(2) == 0});
    }
    return piece;
}

Terrain litteredSquare(Random& random) {
    Terrain terrain(smallSquare);
    for (int left = random.below(30); left > 0; --left) {
        terrain.block(anyCell(random));
    }
    return terrain;
}

std::int64_t movesTo(const std::map<Point, std::int64_t>& distances, Point cell) {
    return distances.contains(cell) ? distances.at(cell) : DistanceField::unreachable;
}

} // namespace

/// The move generator, and each search that it serves, against moves written plainly.
class MovesTest : public QObject {
    Q_OBJECT

private slots:
    void generatesTheMovesInBothDirections() {
        Random random(1);
        for (int round = 0; round < 1000; ++round) {
            const Piece piece = mixedPiece(random);
            const Terrain terrain = litteredSquare(random);
            const Point here = anyCell(random);
            const Point end = anyCell(random);
            const TerrainMoves forward(piece, terrain, end);
            std::set<Point> cells = plain::openCells(terrain);
            cells.insert(end);
            std::vector<Point> landings;
            std::vector<Point> origins;
            for (const Point cell : cells) {
                if (plain::isOneMove(piece, terrain, here, cell)) {
                    landings.push_back(cell);
                }
                if (plain::isOneMove(piece, terrain, cell, here)) {
                    origins.push_back(cell);
                }
                QCOMPARE(forward.isOneMove(here, cell), plain::isOneMove(piece, terrain, here, cell));
            }
            QCOMPARE(forward.landingsFrom(here), landings);
            QCOMPARE(TerrainMoves(piece, terrain, end, Travel::Backward).landingsFrom(here), origins);
        }
    }

    void searchesAndCountsAgreeWithPlainMoves() {
        Random random(2);
        int routed = 0;
        for (int round = 0; round < 400; ++round) {
            const Piece piece = mixedPiece(random);
            const Terrain terrain = litteredSquare(random);
            const Point from = anyCell(random); // both ends may be blocked
            const Point to = anyCell(random);
            std::set<Point> cells = plain::openCells(terrain);
            const auto toOpenCells = plain::distances(piece, terrain, from, cells);
            const DistanceField field = flood(piece, terrain, smallSquare, from, std::nullopt, {});
            for (const Point cell : smallSquare) {
                QCOMPARE(field.at(cell), movesTo(toOpenCells, cell));
            }

            cells.insert(to);
            const auto distances = plain::distances(piece, terrain, from, cells);
            for (const auto& route : {findRoute(piece, terrain, from, to).route,
                                      findPieceRoute(piece, terrain, from, to, {}).route}) {
                QCOMPARE(route ? route->moveCount() : DistanceField::unreachable, movesTo(distances, to));
                if (!route) {
                    continue;
                }
                const std::vector<Point> stops = route->stops();
                QCOMPARE(std::pair(stops.front(), stops.back()), std::pair(from, to));
                for (std::size_t stop = 1; stop < stops.size(); ++stop) {
                    QVERIFY(cells.contains(stops[stop]) &&
                            plain::isOneMove(piece, terrain, stops[stop - 1], stops[stop]));
                }
                QCOMPARE(countRoutes(piece, terrain, *route).routes,
                         plain::routeCount(piece, terrain, distances, to));
                ++routed;
            }
        }
        QVERIFY(routed > 200);
    }

    void aPrunedSearchSlidesOverTheCellsThatItLeavesOut() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const Piece piece = mixedPiece(random);
            const Terrain terrain = litteredSquare(random);
            std::set<Point> kept = plain::openCells(terrain);
            std::erase_if(kept, [&](Point /*cell*/) { return random.below(3) == 0; });
            BreadthFirstSearch search(piece, terrain, {});
            search.keepOnly([&](Point cell) { return kept.contains(cell); });
            while (search.advance()) {
            }
            std::map<Point, std::int64_t> found;
            for (const Point cell : search.visited()) {
                found[cell] = search.routeTo(cell).value().moveCount();
            }
            QVERIFY(found == plain::distances(piece, terrain, {}, kept));
        }
    }
};

LINKLEAP_SUITE(MovesTest)
#include "moves_test.moc"
