#include "linkup/solve/position/position.h"
#include "linkup/solve/search/layer_search.h"
#include "linkup/solve/search/order_search.h"
#include "linkup/solve/search/parallel_search.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

/// With walls and with gaps, which a run keeps until it loses a tile.
Board gappedBoard(Random& random, int width, int height) {
    Board board = plain::randomBoard(random, width, height, random.pick(std::array{2, 4, 4, 6}),
                                     random.below(3), random.below(4));
    board.rules = plain::randomRules(random);
    if (random.below(4) == 0) {
        board.rules.link = LinkPiece::leaper({1, 2});
    }
    return board;
}

Solution byLayers(const Board& board, std::int64_t workPerLane) {
    Lanes lanes(1);
    LayerSearch search(board, lanes);
    while (!search.solution()) {
        search.advance(workPerLane);
    }
    return *search.solution();
}

Board slidingBoard(Random& random, int width, int height) {
    Board board = plain::randomBoard(random, width, height, 4);
    board.rules.gravity = Gravity::Left;
    return board;
}

} // namespace

class ParallelSearchTest : public QObject {
    Q_OBJECT

private slots:
    void layoutHasThePairsOfAnyPositionWhateverCameBefore() {
        Random random(1);
        std::size_t seen = 0;
        for (int trial = 0; trial < 60; ++trial) {
            // The widest needs two words for a row.
            const Board start = trial % 10 == 0 ? gappedBoard(random, 62, 2) : gappedBoard(random, 9, 8);
            TileStacks stacks(start);
            for (int jump = 0; jump < 4; ++jump) {
                Position position(start);
                Board board = start;
                for (int moves = random.below(8); moves > 0; --moves) {
                    const std::vector<Point> cells = board.tiles();
                    const Pair move{random.pick(cells), random.pick(cells)};
                    if (move.first != move.second) {
                        position.play(position.tileAt(LinkGrid::Spot::of(move.first)),
                                      position.tileAt(LinkGrid::Spot::of(move.second)));
                        board = plain::without(board, move);
                    }
                }
                stacks.goTo(position.goneTiles());
                const std::span<const TileStacks::TilePair> pairs = stacks.linkedPairs();
                QCOMPARE(pairs.size(), plain::removablePairs(board).size());
                for (const auto [a, b] : pairs) {
                    QVERIFY2(plain::links(board, {position.spotOf(a).cell(), position.spotOf(b).cell()}),
                             writeBoard(board));
                }
                seen += pairs.size();
            }
        }
        QVERIFY2(seen > 1000, QByteArray::number(seen));
    }

    void layersAgreeWithTryingEverything() {
        Random random(2);
        std::map<Verdict, int> verdicts;
        for (int trial = 0; trial < 400; ++trial) {
            const Board board = gappedBoard(random, 4 + trial % 2, 4);
            const Solution solution = byLayers(board, trial % 3 == 0 ? 1 : 10'000);
            const bool wins = plain::isWinnable(board);
            QVERIFY2(solution.verdict == (wins ? Verdict::Winnable : Verdict::Unwinnable), writeBoard(board));
            QVERIFY2(wins ? plain::clears(board, solution.moves) : !solution.stuck.empty(),
                     writeBoard(board));
            ++verdicts[solution.verdict];
        }
        QVERIFY2(verdicts[Verdict::Winnable] >= 50, QByteArray::number(verdicts[Verdict::Winnable]));
        QVERIFY(verdicts[Verdict::Unwinnable] >= 50);
    }

    void layersNameWhatTheLongestGameLeaves() {
        const Board board = plain::boardOf("C A B D / C B A D", {.border = Border::Closed});
        QCOMPARE(byLayers(board, 10'000).stuck, (std::vector<Point>{{2, 1}, {3, 1}, {2, 2}, {3, 2}}));
    }

    // Too large for the plain search, and with keys of two words.
    void agreesWithTheSearchOfOrdersOnLargerBoards() {
        Random random(3);
        std::map<Verdict, int> verdicts;
        for (int trial = 0; trial < 40; ++trial) {
            Board board = slidingBoard(random, 11, 6);
            board.rules.border = trial % 2 == 0 ? Border::Closed : Border::Open;
            Effort brief(Effort::oneSecond / 100);
            const Verdict expected = searchOrders(board, 0, brief).verdict;
            if (expected != Verdict::Undecided) {
                Effort effort;
                const Solution solution = searchInParallel(board, 2, effort);
                QVERIFY2(solution.verdict == expected, writeBoard(board));
                QVERIFY(expected == Verdict::Unwinnable || plain::clears(board, solution.moves));
                ++verdicts[expected];
            }
        }
        QVERIFY(verdicts[Verdict::Winnable] >= 10 && verdicts[Verdict::Unwinnable] >= 10);
    }

    void answersAreTheSameOnAnyNumberOfThreads() {
        Random random(4);
        std::map<Verdict, int> verdicts;
        for (int trial = 0; trial < 8; ++trial) {
            Board board = trial % 4 == 0 ? slidingBoard(random, 18, 8) : slidingBoard(random, 12, 6);
            board.rules.border = trial % 4 == 1 ? Border::Closed : Border::Open;
            const auto answer = [&](int threads) {
                Effort effort(Effort::oneSecond / 25);
                const Solution solution = searchInParallel(board, threads, effort);
                return std::tuple(solution.verdict, solution.moves, solution.stuck);
            };
            const auto alone = answer(1);
            QVERIFY2(answer(5) == alone, writeBoard(board));
            ++verdicts[std::get<Verdict>(alone)];
        }
        QCOMPARE(verdicts.size(), 3U);
    }

    void layersGiveUpEarlyWhereTheyWouldFillTheMemory() {
        Random random(5);
        Board board = plain::randomBoard(random, 30, 16, 12);
        board.rules.gravity = Gravity::Down;
        Lanes lanes(1);
        LayerSearch search(board, lanes);
        for (int round = 0; round < 5 && !search.isHopeless(); ++round) {
            search.advance(10'000);
        }
        QVERIFY(search.isHopeless());
    }

    void stopsWhenAsked() {
        Random random(3);
        int asked = 0;
        Effort effort(Effort::unlimited, [&] { return ++asked < 3; });
        QCOMPARE(searchInParallel(slidingBoard(random, 24, 12), 2, effort).verdict, Verdict::Undecided);
        QCOMPARE(asked, 3);
    }
};

LINKLEAP_SUITE(ParallelSearchTest)
#include "parallel_search_test.moc"
