#include "solver/breadth_first_search.h"
#include "solver/flood.h"
#include "solver/move_trace.h"
#include "solver/moves.h"
#include "solver/random.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

#include <array>

using namespace linkleap;

namespace {

constexpr Rect smallSquare = Rect{}.grown(4);

Point anyCell(Random& random) {
    return smallSquare.pointAt(random.below(smallSquare.area()));
}

/// Moves of every kind, with null and repeated ones among them.
Piece mixedPiece(Random& random) {
    Piece piece;
    for (auto left = random.between(1, 7); left > 0; --left) {
        const Point step{random.between(-2, 2), random.between(-2, 2)};
        const auto range = static_cast<std::uint8_t>(random.below(2) == 0 ? 0 : random.between(1, 4));
        const Point outward{std::clamp<Coord>(step.x, -1, 1), std::clamp<Coord>(step.y, -1, 1)};
        const Point turned =
            random.pick(std::array{outward, Point{outward.x - outward.y, outward.x + outward.y}});
        const Point onward{std::clamp<Coord>(turned.x, -1, 1), std::clamp<Coord>(turned.y, -1, 1)};
        const Move kinds[] = {
            {.step = onward, .corner = step},
            {.step = onward, .slides = true, .range = range, .corner = step},
            {step},
            {step, true},
            {step, true, range},
            {.step = step + Point{random.between(-1, 1), random.between(-1, 1)}, .lame = true},
            {step, true, range, false, Hop::Cannon},
            {step, true, range, false, Hop::Grasshopper}};
        piece.moves.push_back(kinds[random.below(std::size(kinds))]);
    }
    return piece;
}

Terrain litteredSquare(Random& random) {
    Terrain terrain(smallSquare, {random.below(3) == 0, random.below(3) == 0});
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

    // On a board this narrow a leg or a landing can come round to the square that the move left.
    void tracesAndMovesAgreeOnTinyBoards() {
        Random random(4);
        for (int round = 0; round < 500; ++round) {
            const Piece piece = mixedPiece(random);
            const Rect board{{1, 1}, {random.between(1, 5), random.between(1, 5)}};
            Terrain terrain(board, {random.below(3) > 0, random.below(3) > 0});
            for (int left = random.below(5); left > 0; --left) {
                terrain.block(board.pointAt(random.below(board.area())));
            }
            const TerrainMoves forward(piece, terrain);
            const TerrainMoves backward(piece, terrain, std::nullopt, Travel::Backward);
            const std::set<Point> cells = plain::openCells(terrain);
            const Point from = board.pointAt(random.below(board.area()));
            for (const Point to : cells.contains(from) ? cells : std::set<Point>()) {
                const bool isOpen = plain::isOneMove(piece, terrain, from, to);
                QCOMPARE(forward.isOneMove(from, to), isOpen);
                QCOMPARE(backward.isOneMove(to, from), isOpen);
                const auto trace = traceBetween(piece, terrain, from, to);
                QCOMPARE(trace && trace->isOpen(), isOpen);
                QVERIFY(!trace || terrain.wrapped(trace->end) == to);
            }
        }
    }

    void aTraceSaysWhyAMoveIsShut() {
        Terrain terrain(Rect{{1, 1}, {8, 8}}, {.x = true});
        terrain.block({1, 4});
        const Move horse{.step = {2, 1}, .lame = true};
        const MoveTrace hobbled = traceBetween({{horse}}, terrain, {8, 4}, {2, 5}).value();
        QCOMPARE(hobbled.hindrance, Hindrance::Leg);
        QCOMPARE(hobbled.end, Point(10, 5));
        QVERIFY(hobbled.blocker == Point(9, 4));
        const Piece cannon{{{{0, 1}, true, 0, false, Hop::Cannon}}};
        QVERIFY(traceBetween(cannon, terrain, {1, 1}, {1, 7}).value().hurdle == Point(1, 4));
        QCOMPARE(traceBetween(cannon, terrain, {2, 1}, {2, 7}).value().hindrance, Hindrance::NoHurdle);
        QCOMPARE(tracesAlong(cannon.moves[0], terrain, {1, 1}).size(), 7U);
    }

    void searchesAndCountsAgreeWithPlainMoves() {
        Random random(2);
        int routed = 0;
        for (int round = 0; round < 600; ++round) {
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
            const std::vector<std::int64_t> layers = countLayers(piece, terrain, from, 3);
            for (const int moves : {1, 2, 3}) {
                QCOMPARE(layers[moves], std::ranges::count_if(toOpenCells, [&](const auto& found) {
                             return found.second == moves;
                         }));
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
