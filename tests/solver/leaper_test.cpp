#include "solver/flood.h"
#include "solver/plane/barrier.h"
#include "solver/plane/detour_search.h"
#include "solver/plane/distance_atlas.h"
#include "solver/plane/far_counting.h"
#include "solver/random.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"
#include "support/plain_leaper_search.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

constexpr Coord far = 1'000'000'000'000;

Piece pieceOf(const std::vector<Point>& steps) {
    Piece piece;
    for (const Point step : steps) {
        piece.moves.push_back({step});
    }
    return piece;
}

Piece knight() {
    return pieceOf({{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});
}

Point within(Random& random, Coord radius) {
    return {random.between(-radius, radius), random.between(-radius, radius)};
}

/// Most are degenerate: one move, moves along one line, exactly a half-plane, or a cone.
std::vector<Point> randomSteps(Random& random, Coord reach) {
    const int kind = random.below(7);
    const Point line = random.pick(std::array<Point, 4>{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}});
    std::vector<Point> steps;
    for (auto left = kind == 0 ? 1 : random.between(2, 7); left > 0; --left) {
        const Point step = kind == 1 ? line * random.between(-reach, reach) : within(random, reach);
        steps.push_back((kind == 2 || kind == 3) && cross(line, step) < 0 ? -step : step);
    }
    if (kind == 2) {
        steps.push_back(line * random.between(1, reach));
        steps.push_back(line * -random.between(1, reach));
    }
    return stepsOf(pieceOf(steps));
}

Terrain planeWith(const std::vector<Point>& blocked) {
    Terrain terrain;
    for (const Point cell : blocked) {
        terrain.block(cell);
    }
    return terrain;
}

std::vector<Point> randomBlocks(Random& random, std::int64_t count, Coord radius, Point middle = {}) {
    std::vector<Point> blocked;
    for (; count > 0; --count) {
        blocked.push_back(middle + within(random, radius));
    }
    std::erase(blocked, Point{});
    std::ranges::sort(blocked);
    return blocked;
}

std::int64_t movesOf(const RouteAnswer& answer) {
    return answer.route ? answer.route->moveCount() : answer.decided ? -1 : -2;
}

bool isLegal(const Route& route, const std::vector<Point>& steps, const Terrain& terrain, Point from,
             Point to) {
    return route.start() == from && route.end() == to &&
           std::ranges::all_of(route.legs(),
                               [&](Route::Leg leg) { return std::ranges::count(steps, leg.step) > 0; }) &&
           std::ranges::all_of(route.stops(), [&](Point cell) { return terrain.isOpen(cell); });
}

} // namespace

class LeaperTest : public QObject {
    Q_OBJECT

private slots:
    void openPlaneAgreesWithPlainSearch() {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const Coord reach = random.between(2, 7);
            const std::vector<Point> steps = randomSteps(random, reach);
            const Rect window = Rect{}.grown(20);
            const PlainLeaperSearch plain(steps, {}, window.grown(4 * reach), {});
            OpenPlane plane(steps);
            for (const Point target : window) { // which takes in every edge of a cone
                Uses uses;
                const Estimate answer = plane.solve(target, &uses);
                QCOMPARE(answer.possible() ? answer.moves : -1, plain.moves(target));
                if (answer.possible()) {
                    Route route;
                    for (std::size_t step = 0; step < steps.size(); ++step) {
                        QVERIFY(uses[step] >= 0);
                        route.append(steps[step], uses[step]);
                    }
                    QCOMPARE(route.end(), target);
                    QCOMPARE(route.moveCount(), answer.moves);
                }
            }
        }
    }

    void saysWhyThereIsNoRoute() {
        const auto obstacle = [](const std::vector<Point>& steps, Point to) {
            return findRoute(pieceOf(steps), {}, {}, to).obstacle;
        };
        QCOMPARE(obstacle({}, {1, 0}), Obstacle::Direction);
        QCOMPARE(obstacle({{1, 2}, {2, 1}}, {far, 0}), Obstacle::Direction);
        QCOMPARE(obstacle({{1, 2}, {2, 1}}, {far, far}), Obstacle::Lattice);
        QCOMPARE(obstacle({{2, 0}, {-4, 0}}, {far + 1, 0}), Obstacle::Lattice);
        QCOMPARE(obstacle({{1, 0}, {-1, 0}, {0, 2}, {0, 3}}, {far, 1}), Obstacle::Gap);
        QCOMPARE(obstacle({{2, 0}, {1, 1}, {0, 1}}, {far + 1, 0}), Obstacle::Gap); // on the cone's edge
        QCOMPARE(findRoute(knight(), Terrain(Rect{{1, 1}, {3, 3}}), {1, 1}, {2, 2}).obstacle,
                 Obstacle::Terrain);
    }

    void crossesTheWholeRange() {
        constexpr Coord edge = 1000 * far;
        QCOMPARE(movesOf(findRoute(knight(), {}, {-edge, 0}, {edge, 0})), edge);
        const Piece narrow = pieceOf({{30, 29}, {-29, -28}, {-1, -1}});
        const RouteAnswer answer = findRoute(narrow, planeWith({{5, 5}}), {-edge, edge}, {edge, -edge});
        QCOMPARE(answer.route.value().end(), Point(edge, -edge));
    }

    // The detour search and the barrier proofs are meant for far targets, but only near ones can be checked.
    void detoursAgreeWithPlainSearch() {
        Random random(2);
        int undecided = 0;
        for (int round = 0; round < 300; ++round) {
            const std::vector<Point> steps = randomSteps(random, 2);
            const std::vector<Point> blocked = randomBlocks(random, random.pick(std::array{1, 2, 6, 30}), 4);
            const Terrain terrain = planeWith(blocked);
            const PlainLeaperSearch plain(steps, terrain, Rect{}.grown(50), {});
            OpenPlane plane(steps);
            for (int query = 0; query < 20; ++query) {
                const Point to = within(random, 9);
                if (!terrain.isOpen(to)) {
                    continue;
                }
                const RouteAnswer answer = findRoute(pieceOf(steps), terrain, {}, to);
                QCOMPARE(movesOf(answer), plain.moves(to));
                const Blockage blockage(pieceOf(steps), terrain, {}, to);
                const RouteAnswer detour = findDetour(plane, blockage, {}, to, 3000, {});
                undecided += detour.decided ? 0 : 1;
                QVERIFY(!detour.decided || movesOf(detour) == plain.moves(to));
                for (const auto& route : {answer.route, detour.route}) {
                    QVERIFY(!route || isLegal(*route, steps, terrain, {}, to));
                }
                if (answer.route) {
                    const RouteCount count = countRoutes(pieceOf(steps), terrain, *answer.route);
                    QVERIFY(plain.routes(to) > 1e15 || static_cast<double>(count.routes) == plain.routes(to));
                    QVERIFY(count.kind != RouteCount::Kind::Exact || to == Point{} ||
                            countFarRoutes(pieceOf(steps), terrain, *answer.route, {}).routes ==
                                count.routes);
                    QVERIFY(query > 0 || round % 8 > 0 || !provesBarrier(plane, blockage, {}, to, {}));
                }
            }
        }
        QVERIFY(undecided < 100);
    }

    void aBlockOrTwoNeverSpoilsAFarAnswer() {
        Random random(3);
        for (int round = 0; round < 1500; ++round) {
            const std::vector<Point> steps = randomSteps(random, 3);
            if (steps.empty()) {
                continue;
            }
            const Point to = random.pick(steps) * far +
                             random.pick(steps) * random.pick(std::array<Coord, 4>{0, 1, 2, far});
            const Route open = findRoute(pieceOf(steps), {}, {}, to).route.value();
            if (open.moveCount() < 10) {
                continue;
            }
            const Route::Leg first = open.legs().front();
            const std::array places{first.step, first.step * (first.count / 2), to - open.legs().back().step,
                                    random.pick(steps), to - random.pick(steps)};
            const RouteAnswer answer =
                findRoute(pieceOf(steps), planeWith({random.pick(places), random.pick(places)}), {}, to);
            QVERIFY(answer.decided);
            QVERIFY(!answer.route || (answer.route->end() == to && movesOf(answer) >= open.moveCount()));
        }
    }

    void farDetoursCostWhatNearOnesDo() {
        for (const Point block : {Point{2, 1}, {far, far / 2}, {2 * far - 2, far - 1}}) {
            QCOMPARE(movesOf(findRoute(knight(), planeWith({block}), {}, {2 * far, far})), far + 2);
        }
        const Piece sideways = pieceOf({{1, 0}, {-1, 0}, {0, 1}});
        QCOMPARE(movesOf(findRoute(sideways, planeWith({{7, 0}}), {}, {far, 1})), far + 1);
        QCOMPARE(findRoute(sideways, planeWith({{7, 0}, {3, 1}}), {}, {far, 1}).route.value().moveCount(),
                 far + 1);
        QCOMPARE(findRoute(sideways, planeWith({{7, 0}, {7, 1}}), {}, {far, 1}).obstacle, Obstacle::Terrain);
    }

    void givesUpRatherThanGuess() {
        Terrain terrain; // a chamber too large to search, far from the start
        for (const Point cell : Rect{{far, 0}, {far + 400, 400}}) {
            if (!Rect{{far + 1, 1}, {far + 399, 399}}.contains(cell)) {
                terrain.block(cell);
            }
        }
        const RouteAnswer answer =
            findRoute(pieceOf({{1, 0}, {-1, 0}, {0, 1}, {0, -1}}), terrain, {}, {far + 200, 200});
        QVERIFY(!answer.decided && !answer.route);
    }

    void atlasGivesTrueDistancesBeyondItsFlood() {
        Random random(4);
        std::int64_t unknown = 0;
        for (int round = 0; round < 30; ++round) {
            const std::vector<Point> steps = round < 3 ? stepsOf(knight()) : randomSteps(random, 3);
            std::vector<Point> blocked = randomBlocks(random, round % 3 * 25, 5);
            std::ranges::copy(randomBlocks(random, round % 2 * 6, 3, {280, 10}), std::back_inserter(blocked));
            const Terrain terrain = planeWith(blocked);
            const Rect window = Rect{}.grown(300);
            const PlainLeaperSearch plain(steps, terrain, window.grown(45), {});
            DistanceAtlas atlas(pieceOf(steps), terrain, {});
            for (int query = 0; query < 3000; ++query) {
                const Point cell = query % 4 == 0 ? Point{285, 10} + within(random, 12) : within(random, 300);
                atlas.allowSearch(10'000);
                const std::int64_t distance = atlas.distanceTo(cell, {});
                unknown += distance == DistanceField::unknown ? 1 : 0;
                QVERIFY(distance == DistanceField::unknown || distance == plain.moves(cell));
            }
        }
        QVERIFY2(unknown < 900, std::to_string(unknown).c_str());
    }

    void largeBoardsAgreeWithPlainSearch() {
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            const std::vector<Point> steps = round < 4 ? stepsOf(knight()) : randomSteps(random, 4);
            const Rect board{{-4, -130}, {290, 130}};
            Terrain terrain(board);
            for (const Point cell : randomBlocks(random, round % 2 * 300, 20)) {
                terrain.block(cell);
            }
            const PlainLeaperSearch plain(steps, terrain, board, {});
            const DistanceField field = flood(pieceOf(steps), terrain, board, {});
            for (int query = 0; query < 10; ++query) {
                const Point to{random.between(-4, 30), random.between(-30, 30)};
                QCOMPARE(field.at(to), plain.moves(to));
                if (const RouteAnswer answer = findRoute(pieceOf(steps), terrain, {}, to);
                    terrain.isOpen(to)) {
                    QCOMPARE(movesOf(answer), plain.moves(to));
                    QVERIFY(!answer.route || isLegal(*answer.route, steps, terrain, {}, to));
                    QVERIFY(!answer.route || plain.routes(to) > 1e15 ||
                            static_cast<double>(countRoutes(pieceOf(steps), terrain, *answer.route).routes) ==
                                plain.routes(to));
                }
            }
        }
    }

    void countsRoutesTooLongToFlood() {
        const Piece piece = pieceOf({{30, 0}, {0, 30}});
        const auto count = [&](const Terrain& terrain, Point to) {
            return countRoutes(piece, terrain, findRoute(piece, terrain, {}, to).route.value());
        };
        QCOMPARE(count({}, {30'000, 60}).routes, 1002 * 1001 / 2);
        QCOMPARE(count(planeWith({{30, 0}}), {30'000, 60}).routes, 1001);
        QCOMPARE(count({}, {30'000, 30'000}).kind, RouteCount::Kind::TooMany);
    }

    void countsRoutesUpToTheLimit() {
        const auto count = [](const Piece& piece, const Terrain& terrain, Point to) {
            return countRoutes(piece, terrain, findRoute(piece, terrain, {1, 1}, to).route.value());
        };
        const Piece lattice = pieceOf({{1, 0}, {0, 1}});
        for (const Terrain& terrain : {Terrain(), Terrain(Rect{{1, 1}, {40, 40}})}) {
            QCOMPARE(count(lattice, terrain, {34, 34}).routes, 7'219'428'434'016'265'740); // 66 choose 33
            QCOMPARE(count(lattice, terrain, {34, 35}).kind, RouteCount::Kind::TooMany);
        }
        Piece overlapping = Piece::rook(); // two moves that land on one cell are one route
        overlapping.moves.push_back({{2, 0}});
        QCOMPARE(count(overlapping, Terrain(Rect{{1, 1}, {8, 8}}), {3, 3}).routes, 2);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!findRoute(knight(), planeWith({{1, 2}}), {}, {2, 4}, source.get_token()).decided);
    }
};

LINKLEAP_SUITE(LeaperTest)
#include "leaper_test.moc"
