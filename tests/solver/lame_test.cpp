#include "solver/flood.h"
#include "solver/invariant.h"
#include "solver/moves.h"
#include "solver/plane/barrier.h"
#include "solver/plane/detour_search.h"
#include "solver/plane/distance_atlas.h"
#include "solver/plane/far_counting.h"
#include "solver/random.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

Piece xiangqiHorse() {
    Piece piece;
    for (const Point step : Rect{}.grown(2)) {
        if (dot(step, step) == 5) {
            piece.moves.push_back({.step = step, .lame = true});
        }
    }
    return piece;
}

/// Lame leaps, bent moves and limited rides, with plain leaps among them. One in four is a horse.
Piece hinderedPiece(Random& random) {
    Piece piece;
    for (auto left = random.between(2, 6); left > 0; --left) {
        const Point step{random.between(-2, 2), random.between(-2, 2)};
        const bool rides = kingLength(step) == 1 && random.below(2) == 0;
        piece.moves.push_back(rides ? Move{step, true, 3} : Move{.step = step, .lame = random.below(5) > 0});
        if (rides && random.below(2) == 0) {
            const Point aside = step.x * step.y != 0 ? Point{step.x, 0} : step + Point{step.y, step.x};
            piece.moves.back() = {step,  true,      static_cast<std::uint8_t>(random.between(1, 2)),
                                  false, Hop::None, aside};
        }
    }
    return random.below(4) == 0 ? xiangqiHorse() : piece;
}

Terrain scatteredPlane(Random& random, int blocks, Point middle = {}) {
    Terrain terrain;
    for (; blocks > 0; --blocks) {
        if (const Point cell = middle + Point{random.between(-3, 3), random.between(-3, 3)};
            cell != Point{}) {
            terrain.block(cell);
        }
    }
    return terrain;
}

bool isWalkable(const Route& route, const Piece& piece, const Terrain& terrain) {
    const std::vector<Point> stops = route.stops();
    return std::ranges::adjacent_find(stops, [&](Point from, Point to) {
               return !terrain.isOpen(to) || !plain::isOneMove(piece, terrain, from, to);
           }) == stops.end();
}

} // namespace

/// The endless plane's shortcuts, for pieces that blocked cells can stop on their way.
class LameTest : public QObject {
    Q_OBJECT

private slots:
    // The detour search, the barrier proofs and far counting are for far targets, but near ones can be
    // checked.
    void everyShortcutAgreesWithPlainSearch() {
        constexpr std::int64_t depth = 6;
        Random random(1);
        int decided = 0;
        for (int round = 0; round < 150; ++round) {
            const Piece piece = hinderedPiece(random);
            const Terrain terrain = scatteredPlane(random, random.pick(std::array{0, 1, 3, 8, 16}));
            const auto found = plain::spread(piece, terrain, {}, depth);
            OpenPlane plane(stepsOf(piece));
            for (int query = 0; query < 12; ++query) {
                const Point to{random.between(-7, 7), random.between(-7, 7)};
                if (!terrain.isOpen(to)) {
                    continue;
                }
                const Blockage blockage(piece, terrain, {}, to);
                const RouteAnswer answer = findRoute(piece, terrain, {}, to);
                const RouteAnswer detour = findDetour(plane, blockage, {}, to, 2000, {});
                QVERIFY(answer.decided);
                QVERIFY(!detour.decided || detour.route.has_value() == answer.route.has_value());
                QVERIFY(!detour.route || detour.route->moveCount() == answer.route->moveCount());
                for (const auto& route : {answer.route, detour.route}) {
                    QVERIFY(!route || (route->end() == to && isWalkable(*route, piece, terrain)));
                }
                QCOMPARE(answer.route && answer.route->moveCount() <= depth, found.contains(to));
                if (found.contains(to)) {
                    decided += detour.decided ? 1 : 0;
                    QCOMPARE(answer.route->moveCount(), found.at(to).moves);
                    QCOMPARE(countRoutes(piece, terrain, *answer.route).routes, found.at(to).routes);
                    QVERIFY(to == Point{} ||
                            countFarRoutes(piece, terrain, *answer.route, {}).routes == found.at(to).routes);
                    QVERIFY(query > 0 || round % 8 > 0 || !provesBarrier(plane, blockage, {}, to, {}));
                }
            }
        }
        QVERIFY(decided > 400);
    }

    // Here one move is repeated for a long leg, and blocked cells on or beside its way decide where it turns.
    void aLongDetourAgreesWithAFlood() {
        Random random(4);
        int longer = 0;
        for (int round = 0; round < 150; ++round) {
            const Piece piece = hinderedPiece(random);
            OpenPlane plane(stepsOf(piece));
            if (plane.steps().empty()) {
                continue;
            }
            const Point step = plane.steps()[random.below(std::ssize(plane.steps()))];
            const Point to = step * 20 + Point{random.between(-1, 1), random.between(-1, 1)} * (round % 2);
            Terrain terrain;
            for (int left = 6; left > 0; --left) {
                const Point cell =
                    step * random.between(0, 20) + Point{random.between(-1, 1), random.between(-1, 1)};
                if (cell != Point{} && cell != to) {
                    terrain.block(cell);
                }
            }
            const RouteAnswer detour = findDetour(plane, {piece, terrain, {}, to}, {}, to, 3000, {});
            if (detour.decided) {
                const Rect box = Rect::spanning({}, to).grown(45);
                QCOMPARE(detour.route ? detour.route->moveCount() : DistanceField::unreachable,
                         flood(piece, terrain, box, {}).at(to));
                QVERIFY(!detour.route || isWalkable(*detour.route, piece, terrain));
                longer +=
                    detour.route && detour.route->moveCount() > plane.solve(to, nullptr, {}).moves ? 1 : 0;
            }
        }
        QVERIFY(longer > 10);
    }

    void theAtlasAgreesWithTheRouteSearchBeyondItsFlood() {
        Random random(2);
        int known = 0;
        for (int round = 0; round < 10; ++round) {
            const Piece piece = round < 4 ? xiangqiHorse() : hinderedPiece(random);
            const Point middle = round % 2 == 0 ? Point{} : Point{270, 5};
            const Terrain terrain = scatteredPlane(random, 8, middle);
            const DistanceField truth = flood(piece, terrain, Rect{{-50, -60}, {330, 70}}, {});
            DistanceAtlas atlas(piece, terrain, {});
            for (const Point cell : Rect{{264, 0}, {279, 10}}) {
                atlas.allowSearch(10'000);
                const std::int64_t distance = atlas.distanceTo(cell, {});
                known += distance >= 0 ? 1 : 0;
                QVERIFY(distance == DistanceField::unknown || distance == truth.at(cell));
            }
        }
        QVERIFY(known > 500);
    }

    void aHorseIsAnsweredFarAway() {
        constexpr Coord distant = 1'000'000'000'000;
        const auto answer = [](std::initializer_list<Point> blocked) {
            Terrain terrain;
            for (const Point cell : blocked) {
                terrain.block(cell);
            }
            return findRoute(xiangqiHorse(), terrain, {}, {2 * distant, distant});
        };
        QCOMPARE(answer({}).route.value().moveCount(), distant);
        QCOMPARE(answer({{0, 1}}).route.value().moveCount(), distant);
        for (const Point leg : {Point{1, 0}, {distant + 1, distant / 2}, {2 * distant - 1, distant - 1}}) {
            QCOMPARE(answer({leg}).route.value().moveCount(), distant + 2);
        }
        QCOMPARE(answer({{1, 0}, {-1, 0}, {0, 1}, {0, -1}}).obstacle, Obstacle::Terrain);
    }

    void aTargetOffTheLatticeHasAnInvariant() {
        Random random(3);
        int named = 0;
        for (int round = 0; round < 600; ++round) {
            Piece piece;
            for (auto left = random.between(1, 3); left > 0; --left) {
                const Point step{random.between(-6, 6), random.between(-6, 6)};
                piece.moves.insert(piece.moves.end(), {Move{step}, Move{-step}});
            }
            const bool wraps = round % 2 == 0;
            const Rect board{{1, 1}, {random.between(2, 12), random.between(2, 12)}};
            const Terrain terrain = wraps ? Terrain(board, {true, true}) : Terrain();
            const Point to = board.pointAt(random.below(board.area()));
            const RouteAnswer answer = findRoute(piece, terrain, {1, 1}, to);
            const auto invariant = invariantBetween(piece, terrain, {1, 1}, to);
            QVERIFY(answer.obstacle == Obstacle::Direction || invariant.has_value() == !answer.route);
            if (answer.obstacle == Obstacle::Lattice) {
                ++named;
                for (const Point landing : TerrainMoves(piece, terrain).landingsFrom(to)) {
                    QCOMPARE(invariant.value().at(landing), invariant.value().at(to));
                }
            }
        }
        QVERIFY(named > 100);
    }
};

LINKLEAP_SUITE(LameTest)
#include "lame_test.moc"
