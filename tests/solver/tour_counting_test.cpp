#include "plain_tours.h"
#include "solver/tours/frontier_counter.h"
#include "solver/tours/path_counter.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class TourCountingTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t room = 200 << 20;

    static QString digitsOf(const TourCount& count) {
        return count.kind == TourCount::Kind::Exact ? QString::fromStdString(count.tours.digits())
                                                    : u"none"_s;
    }
    static QString countOf(const TourQuestion& question) {
        Effort effort;
        return digitsOf(countTours(question, room, effort));
    }
    static QString waysOf(const TourQuestion& question) {
        Effort effort;
        return digitsOf(countWaysToFinish(question, room, effort));
    }

    /// By the frontier alone, in any order, and with slots to spare so that each kind of pattern is used. A
    /// loop of reversible moves counts once.
    static QString frontierCountOf(const tours::TourGraph& graph, Random& random) {
        Effort effort;
        const tours::LoopGraph loops(graph);
        std::vector<tours::Node> order = findFrontierOrder(loops, graph.squares, effort)->nodes;
        if (graph.size() <= 6) {
            random.shuffle(order);
        }
        tours::FrontierPlan plan = tours::FrontierPlan::of(loops, order).value();
        plan.width = std::max(plan.width, random.pick(std::array{0, 20, 40}));
        return digitsOf(countByFrontier(plan, room, effort));
    }

private slots:
    void countsAgreeWithTryingEveryOrder() {
        Random random(25);
        int withTours = 0;
        for (int round = 0; round < 2000; ++round) {
            const TourQuestion question = anyTourQuestion(random, 8);
            const std::size_t count = PlainTours(question).found.size();
            const QByteArray which = QByteArray::number(round);
            QVERIFY2(countOf(question) == QString::number(count), which);
            withTours += count > 0 ? 1 : 0;
            Effort effort;
            const tours::TourGraph graph = tours::TourGraph::of(question, effort).value();
            if (graph.size() >= 3 && !(graph.isLoop && graph.reversed)) {
                QVERIFY2(frontierCountOf(graph, random) == QString::number(count), which);
            }
        }
        QVERIFY(withTours > 400);
    }

    void knightsWithSomeSquaresBlockedAgreeToo() {
        Random random(16);
        int withTours = 0;
        for (int round = 0; round < 200; ++round) {
            TourQuestion question = knightOn(4, random.between(3, 4), round % 4 == 0);
            question.begun.assign(random.below(2), {random.between(1, 4), random.between(1, 3)});
            for (auto left = random.between(0, 3); left > 0; --left) {
                const Point square{random.between(1, 4), random.between(1, 4)};
                question.terrain.block(question.begun == std::vector{square} ? Point{} : square);
            }
            const std::size_t count = PlainTours(question).found.size();
            QCOMPARE(countOf(question), QString::number(count));
            withTours += count > 0 ? 1 : 0;
        }
        QVERIFY(withTours > 20 && withTours < 180);
    }

    void theTwoMethodsAgreeOnLargerBoards() {
        Random random(26);
        int withTours = 0;
        for (int round = 0; round < 300; ++round) {
            const TourQuestion question = anyTourQuestion(random, 13);
            Effort effort;
            const tours::TourGraph graph = tours::TourGraph::of(question, effort).value();
            if (graph.size() >= 3 && graph.next.arcCount() <= 70) {
                TourCount bySets = countBySets(graph, *question.terrain.bounds(), effort);
                QCOMPARE(waysOf(question), digitsOf(bySets));
                bySets.tours = graph.isLoop && !graph.reversed ? bySets.tours.halved() : bySets.tours;
                QCOMPARE(frontierCountOf(graph, random), digitsOf(bySets));
                withTours += bySets.tours != 0 ? 1 : 0;
            }
        }
        QVERIFY(withTours > 30);
    }

    void givesThePublishedCounts() { // OEIS A165134, A001230 and A070030
        QCOMPARE(countOf(knightOn(5, 5, false)), u"1728"_s);
        QCOMPARE(countOf(knightOn(6, 6, false)), u"6637920"_s);
        QCOMPARE(countOf(knightOn(6, 6, true)), u"9862"_s);
        QCOMPARE(countOf(knightOn(3, 12, true)), u"176"_s);
        QCOMPARE(countOf(knightOn(99, 99, true)), u"0"_s);
    }

    void countsPastAWord() {
        // A wazir has 2^(n/2 - 1) closed tours of 3 x n.
        BigCount power = 1;
        for (int doubling = 1; doubling < 300; ++doubling) {
            power += power;
        }
        const TourQuestion strip{tourLeaper(0, 1), Terrain(Rect{{1, 1}, {600, 3}}), {}, true};
        QCOMPARE(countOf(strip), QString::fromStdString(power.digits()));
        QCOMPARE(countOf(knightOn(3, 60, true)), countOf(knightOn(60, 3, true)));
    }

    void bigCountsCarryAndBorrow() {
        const std::array<std::uint64_t, 3> words{0, 0, 1};
        BigCount count(words);
        QCOMPARE(count.digits(), "340282366920938463463374607431768211456");
        count -= 768'211'457;
        QCOMPARE(count.halved().digits(), "170141183460469231731687303715499999999");
        QVERIFY(BigCount(1'000'000'000).halved() == 500'000'000 && BigCount(1).halved() == 0);
        QVERIFY(BigCount(INT64_MAX).asInt64() == INT64_MAX && !BigCount(std::uint64_t{1} << 63).asInt64());
    }

    void theWaysToFinishAreTheSumOverTheNextMoves() {
        QCOMPARE(countOf(knightOn(6, 6, true, {{1, 1}})), u"9862"_s);
        QCOMPARE(waysOf(knightOn(6, 6, true, {{1, 1}})), u"19724"_s);
        QCOMPARE(waysOf(knightOn(6, 6, true, {{1, 1}, {2, 3}})), u"9862"_s);
    }

    void aSmallBoardIsCountedInAnyRoom() {
        Effort effort;
        QCOMPARE(digitsOf(countTours(knightOn(5, 5, false), 0, effort)), u"1728"_s);
    }

    void saysWhyThereIsNoCount() {
        Effort little(1'000'000);
        QCOMPARE(countTours(knightOn(8, 8, true), room, little).kind, TourCount::Kind::OutOfTime);
        Effort effort;
        QCOMPARE(countTours(knightOn(8, 8, true), 1 << 20, effort).kind, TourCount::Kind::OutOfMemory);
        QCOMPARE(countTours(knightOn(40, 40, true), room, effort).kind, TourCount::Kind::TooWide);
    }
};

LINKLEAP_SUITE(TourCountingTest)
#include "tour_counting_test.moc"
