#include "formats/text/knight_text.h"
#include "knight/profile.h"
#include "knight/route_web.h"
#include "solver/random.h"
#include "solver/routes/search.h"
#include "support/plain_moves.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

Piece anyKindOfPiece(Random& random) {
    const QStringList pieces =
        u"N fN nN nZW R2 B3fW pR pQ3 gQ gQF Q NN fRbF none [F?R] [W-B] f[D?R2] moa"_s.split(u' ');
    return readPiece(pieces[random.below(pieces.size())]);
}

Terrain anyKindOfBoard(Random& random, Coord widest) {
    const Rect board{{1, 1}, {random.between(1, widest), random.between(1, widest)}};
    Terrain terrain(board, {random.below(3) == 0, random.below(3) == 0});
    for (auto left = random.below(board.area() / 3 + 1); left > 0; --left) {
        if (const Point cell = board.pointAt(random.below(board.area())); cell != board.min) {
            terrain.block(cell);
        }
    }
    return terrain;
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void aProfileAgreesWithPlainSearchFromEverySquare() {
        Random random(1);
        for (int round = 0; round < 45; ++round) {
            const Piece piece = anyKindOfPiece(random);
            // Past 64 squares, the starts are searched in more than one lot.
            const Terrain terrain = round < 3 ? Terrain(Rect{{1, 1}, {9, 8}}) : anyKindOfBoard(random, 7);
            const std::set<Point> squares = plain::openCells(terrain);
            std::map<Point, std::map<Point, std::int64_t>> far;
            for (const Point from : squares) {
                far[from] = plain::distances(piece, terrain, from, squares);
            }
            const Profile profile = profileOf(piece, terrain).value();
            std::map<std::int64_t, std::int64_t> pairsAt;
            for (const Point from : squares) {
                const std::int64_t before = pairsAt[1];
                for (const Point to : squares) {
                    QCOMPARE(profile.regionOf.at(from) == profile.regionOf.at(to),
                             far[from].contains(to) && far[to].contains(from));
                    ++pairsAt[far[from].contains(to) ? far[from][to] : 0];
                }
                QCOMPARE(profile.landings.at(from), pairsAt[1] - before);
            }
            QCOMPARE(profile.mobility * double(squares.size()) + 1, double(pairsAt[1]) + 1);
            QCOMPARE(profile.distances.has_value(), pairsAt[1] > 0);
            if (profile.distances) {
                double pairs = 0;
                double sum = 0;
                for (const auto& [moves, count] : pairsAt) {
                    pairs += moves > 0 ? double(count) : 0;
                    sum += double(moves * count);
                }
                QCOMPARE(profile.distances->mean, sum / pairs);
                QCOMPARE(profile.distances->diameter, pairsAt.rbegin()->first);
                const auto [from, to] = profile.distances->farthestPair;
                QCOMPARE(far[from][to], profile.distances->diameter);
            }
        }
    }

    void aComparisonAgreesWithPlainSearch() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const std::array pieces{anyKindOfPiece(random), anyKindOfPiece(random)};
            const Terrain terrain = anyKindOfBoard(random, 7);
            const std::set<Point> squares = plain::openCells(terrain);
            auto first = plain::distances(pieces[0], terrain, {1, 1}, squares);
            auto second = plain::distances(pieces[1], terrain, {1, 1}, squares);
            const Reach reach = reachOf(pieces[0], terrain, {1, 1});
            QCOMPARE(reach.missed, std::ssize(squares) - std::ssize(first));
            std::map<std::int64_t, std::set<Point>> layers{{-1, {}}};
            for (const auto& [square, moves] : first) {
                if (moves > 0) {
                    layers[moves].insert(square);
                }
            }
            QVERIFY(std::set(reach.farthest.begin(), reach.farthest.end()) == layers.rbegin()->second);

            const Comparison comparison = compare(reach, reachOf(pieces[1], terrain, {1, 1}));
            constexpr std::int64_t never = 1000;
            std::map<std::int64_t, std::int64_t> counts{{0, -1}}; // the start is no tie
            for (const Point square : squares) {
                const std::int64_t one = first.try_emplace(square, never).first->second;
                const std::int64_t other = second.try_emplace(square, never).first->second;
                const std::int64_t lead = one < other ? 1 : other < one ? 2 : one == never ? -1 : 0;
                QCOMPARE(comparison.leads.at(square), lead);
                ++counts[lead];
            }
            QVERIFY((comparison.counts == std::array{counts[0], counts[1], counts[2]}));
            QCOMPARE(comparison.missed, counts[-1]);
        }
    }

    void aWebHoldsEachShortestRouteOnce() {
        Random random(2);
        int webs = 0;
        for (int round = 0; round < 300; ++round) {
            const Piece piece = anyKindOfPiece(random);
            const Terrain terrain = anyKindOfBoard(random, 8);
            const auto distances = plain::distances(piece, terrain, {1, 1}, plain::openCells(terrain));
            const Point to = std::next(distances.begin(), random.below(std::ssize(distances)))->first;
            const Route shortest = findRoute(piece, terrain, {1, 1}, to).route.value();
            const RouteWeb web = RouteWeb::around(shortest, piece, terrain).value();
            QCOMPARE(web.size(), plain::routeCount(piece, terrain, distances, to));
            QVERIFY(web.route(0) == shortest);
            std::set<std::vector<Point>> routes;
            std::map<std::pair<Point, Point>, std::int64_t> uses;
            for (std::int64_t index = 0; index < web.size(); ++index) {
                const std::vector<Point> stops = web.route(index).stops();
                QVERIFY(routes.insert(stops).second && stops.back() == to &&
                        std::ssize(stops) == distances.at(to) + 1);
                for (std::size_t made = 1; made < stops.size(); ++made) {
                    ++uses[{stops[made - 1], stops[made]}];
                }
            }
            QCOMPARE(web.jumps().size(), uses.size());
            for (const RouteWeb::Jump& jump : web.jumps()) {
                QVERIFY(plain::isOneMove(piece, terrain, jump.from, jump.to));
                QCOMPARE(jump.usage.routes, uses.at({jump.from, jump.to}));
                QCOMPARE(jump.usage.share, double(jump.usage.routes) / double(web.size()));
            }
            QCOMPARE(web.usageOf(to).routes, web.size());
            webs += web.size() > 1 ? 1 : 0;
        }
        QVERIFY(webs > 40);
    }

    void aWebWeighsMoreRoutesThanCanBeCounted() {
        const Piece piece = readPiece(u"1,0 0,1"_s);
        const Route shortest = findRoute(piece, {}, {}, {60, 40}).route.value();
        const RouteWeb web = RouteWeb::around(shortest, piece, {}).value();
        QVERIFY(!web.isCounted());
        QCOMPARE(web.usageOf({1, 0}).share, 0.6);
        QCOMPARE(web.route(web.size() - 1).end(), Point(60, 40));
    }
};

LINKLEAP_SUITE(ProfileTest)
#include "profile_test.moc"
