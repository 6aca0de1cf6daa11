#include "linkup/deal/arrangement.h"
#include "linkup/deal/daily.h"
#include "linkup/deal/dealer.h"
#include "linkup/solve/position/lost_positions.h"
#include "linkup/solve/position/sweep.h"
#include "linkup/solve/search/local_search.h"
#include "linkup/solve/search/order_search.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;
using plain::boardOf;

namespace {

/// Ample to decide a dozen tiles. Where no shuffle of them can be won, the dealer would otherwise try for
/// half a second before it falls back on its first deal, as it does when this runs out.
constexpr std::int64_t workForATinyShape = Effort::oneSecond / 100;

Deal deal(const DealRequest& request, std::int64_t work = Effort::unlimited) {
    Effort effort(work);
    return dealBoard(request, effort);
}

Solution solve(const Board& board) {
    Effort effort;
    return solveBoard(board, effort);
}

Board blankOf(Board board) {
    for (const Point cell : board.tiles()) {
        board.set(cell, Cell::undealt());
    }
    return board;
}

Board smallBoard(Random& random) {
    const auto [width, height] =
        random.pick(std::array<std::pair<int, int>, 4>{{{4, 4}, {5, 4}, {3, 6}, {9, 2}}});
    Board board = plain::randomBoard(random, width, height, random.pick(std::array{2, 2, 4, 4, 6, 8}),
                                     random.below(5), random.below(3));
    board.rules = plain::randomRules(random);
    return board;
}

std::vector<int> sortedCounts(const Board& board) {
    std::vector<int> counts = board.faceCounts();
    std::erase(counts, 0);
    std::ranges::sort(counts);
    return counts;
}

} // namespace

class WinnabilityTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAgreeWithTryingEverything() {
        Random random(1);
        constexpr int trials = 1500;
        int unwinnable = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Board board = smallBoard(random);
            const Solution solution = solve(board);
            const bool wins = plain::isWinnable(board);
            QVERIFY2(solution.verdict == (wins ? Verdict::Winnable : Verdict::Unwinnable), writeBoard(board));
            QVERIFY2(wins ? plain::clears(board, solution.moves) : !solution.stuck.empty(),
                     writeBoard(board));
            unwinnable += wins ? 0 : 1;
        }
        QVERIFY2(unwinnable >= trials / 4 && unwinnable <= trials * 3 / 4, QByteArray::number(unwinnable));
    }

    // These boards are too large for the plain search, and large enough to need bans and restarts.
    void pairingSearchAgreesWithTheSearchOfOrders() {
        Random random(2);
        std::map<Verdict, int> verdicts;
        for (int trial = 0; trial < 300; ++trial) {
            Board board = plain::randomBoard(random, 8, 6, random.pick(std::array{4, 4, 6}), 1,
                                             1 + 2 * random.below(2));
            board.rules = trial % 2 == 0 ? Rules{.segments = 2} : Rules{.border = Border::Closed};
            Effort effort(Effort::oneSecond / 20);
            const Verdict expected = searchOrders(board, 0, effort).verdict;
            const Solution solution = solve(board);
            QVERIFY2(expected == Verdict::Undecided || solution.verdict == expected, writeBoard(board));
            QVERIFY(solution.verdict == Verdict::Unwinnable || plain::clears(board, solution.moves));
            ++verdicts[expected];
        }
        QVERIFY2(verdicts[Verdict::Winnable] >= 60, QByteArray::number(verdicts[Verdict::Winnable]));
        QVERIFY2(verdicts[Verdict::Unwinnable] >= 60, QByteArray::number(verdicts[Verdict::Unwinnable]));
    }

    void localSearchFindsTheWinsOfSmallBoards() {
        Random random(8);
        int winnable = 0;
        int found = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Board board = smallBoard(random);
            Effort effort;
            const auto moves = LocalSearch(board, effort).run(50'000);
            QVERIFY2(!moves || plain::clears(board, *moves), writeBoard(board));
            winnable += solve(board).verdict == Verdict::Winnable ? 1 : 0;
            found += moves ? 1 : 0;
        }
        QVERIFY(winnable >= 50 && found >= winnable * 95 / 100);
    }

    void sweepMakesLegalMovesAndLeavesTheirResult() {
        Random random(9);
        std::size_t played = 0;
        for (int trial = 0; trial < 200; ++trial) {
            Board board = plain::randomBoard(random, 9, 7, 10, random.below(5), random.below(9));
            board.rules = plain::randomRules(random);
            Board swept = board;
            Effort effort;
            for (const Pair move :
                 sweep(swept, static_cast<FirstSegment>(trial % 3), random.next(), effort)) {
                QVERIFY2(board.at(move.first).isTile() && board.at(move.first) == board.at(move.second) &&
                             plain::links(board, move),
                         writeBoard(board));
                board = plain::without(board, move);
                ++played;
            }
            QCOMPARE(swept, board);
        }
        QVERIFY(played > 1000);
    }

    void answerDoesNotDependOnHowFacesAreNumbered() {
        Random random(10);
        for (const Gravity gravity : {Gravity::None, Gravity::Down}) {
            Board shape(14, 8, Cell::undealt());
            shape.rules.gravity = gravity;
            const Board board = deal({shape, random.next()}).board;
            Board renumbered = shape;
            renumbered.lookFor("unused");
            for (const Point cell : board.tiles()) {
                renumbered.set(cell, Cell::tile(renumbered.lookFor(board.label(board.at(cell).face()))));
            }
            QCOMPARE(solve(renumbered).moves, solve(board).moves);
        }
    }

    void namesTheTilesThatStayStuck() {
        const auto stuck = [](const char* rows) {
            std::vector<Point> tiles = solve(boardOf(rows)).stuck;
            std::ranges::sort(tiles);
            return tiles;
        };
        QCOMPARE(stuck("C A B / C B A"), (std::vector<Point>{{2, 1}, {2, 2}, {3, 1}, {3, 2}}));
        QCOMPARE(stuck("A A B"), (std::vector<Point>{{3, 1}}));
    }

    void namesAShutInCornerUnderGravityWithoutSearching() {
        const Board shape = boardOf("? ? ? ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? ? / # ? ? ? ? ? / ? # ? ? ? ?",
                                    {.segments = 2, .gravity = Gravity::Down});
        const Deal refused = deal({shape, 0}, 10'000);
        QCOMPARE(refused.verdict, Verdict::Unwinnable);
        QCOMPARE(refused.stuck, (std::vector<Point>{{1, 5}}));
        QVERIFY(refused.flaw == Flaw::OutOfReach);

        // These two share no line until one has fallen.
        QCOMPARE(solve(boardOf("A . / B . / B A", {.segments = 1, .gravity = Gravity::Down})).verdict,
                 Verdict::Winnable);
    }

    void winsSlidingRowsByTurningToTheTilesThatGamesLeave() {
        Random random(11);
        int won = 0;
        for (int number = 0; number < 4; ++number) {
            Board board = plain::randomBoard(random, 18, 8, 4);
            board.rules.gravity = Gravity::Left;
            Effort effort;
            const auto moves = LocalSearch(board, effort).run(Effort::oneSecond / 20);
            QVERIFY(!moves || plain::clears(board, *moves));
            won += moves ? 1 : 0;
        }
        QCOMPARE(won, 2);
    }

    void saysUndecidedWhenStoppedOrOutOfEffort() {
        Random random(3);
        for (const Gravity gravity : {Gravity::None, Gravity::Down}) {
            const Board board = deal({[&] {
                                          Board shape(18, 8, Cell::undealt());
                                          shape.rules.gravity = gravity;
                                          return shape;
                                      }(),
                                      random.next()})
                                    .board;
            std::stop_source source;
            source.request_stop();
            Effort stopped(Effort::unlimited, source.get_token());
            Effort scant(100);
            QCOMPARE(solveBoard(board, stopped).verdict, Verdict::Undecided);
            QCOMPARE(solveBoard(board, scant).verdict, Verdict::Undecided);
            QCOMPARE(dealBoard({blankOf(board)}, stopped).verdict, Verdict::Undecided);
        }
    }

    void lostPositionsNeverClaimOneThatWasNotAdded() {
        LostPositions lost(2);
        int remembered = 0;
        for (std::uint64_t number = 1; number <= 20'000; ++number) {
            lost.insert(std::array{number, 2 * number});
        }
        for (std::uint64_t number = 1; number <= 20'000; ++number) {
            QVERIFY(!lost.contains(std::array{number, 2 * number + 1}));
            remembered += lost.contains(std::array{number, 2 * number}) ? 1 : 0;
        }
        QVERIFY(remembered > 18'000);
    }

    void measuredLuckIsCloseToTheExactShare() {
        Random random(4);
        int uncertain = 0;
        for (int trial = 0; trial < 120; ++trial) {
            Board board = plain::randomBoard(random, 4, 3, 4);
            board.rules = {2, Border::Open, random.pick(allGravities)};
            const double exact = plain::chanceOfRandomWin(board);
            Effort effort;
            const double error = std::abs(measureLuck(board, effort)->share() - exact);
            QVERIFY2(error <= 4.5 * std::sqrt(std::abs(exact * (1 - exact)) / 1000) + 1e-9,
                     writeBoard(board));
            uncertain += exact > 0.05 && exact < 0.95 ? 1 : 0;
        }
        QVERIFY(uncertain >= 10);
    }

    void dealsAnyShapeThatCanBeClearedAndKeepsWhatWasPlaced() {
        Random random(5);
        int impossible = 0;
        for (int trial = 0; trial < 200; ++trial) {
            Board shape = plain::randomBoard(random, 4, 3, 4, random.below(5), random.below(2));
            shape.rules = plain::randomRules(random);
            for (const Point cell : shape.tiles()) {
                shape.set(cell, random.below(3) == 0 ? shape.at(cell) : Cell::undealt());
            }
            const Deal dealt = deal({shape, random.next()}, workForATinyShape);
            const bool possible = plain::isWinnable(shape);
            QVERIFY2(dealt.verdict == (possible ? Verdict::Winnable : Verdict::Unwinnable),
                     writeBoard(shape));
            if (!possible) {
                QVERIFY(!dealt.stuck.empty());
                ++impossible;
                continue;
            }
            QVERIFY2(plain::clears(dealt.board, dealt.proof), writeBoard(shape));
            for (const Point cell : shape.bounds()) {
                QVERIFY(shape.at(cell).isUndealt() ? dealt.board.at(cell).hasFace()
                                                   : dealt.board.at(cell) == shape.at(cell));
            }
        }
        QVERIFY(impossible >= 10);
    }

    void dealsLargeBoardsUnderEveryRule() {
        Random random(6);
        for (int trial = 0; trial < 27; ++trial) {
            Board shape(12, 7, Cell::undealt());
            shape.rules = plain::randomRules(random);
            shape.rules.gravity = allGravities[trial % allGravities.size()];
            const Deal dealt = deal({shape, random.next()});
            QVERIFY2(dealt.verdict == Verdict::Winnable && plain::clears(dealt.board, dealt.proof),
                     writeBoard(shape));
            QCOMPARE(sortedCounts(dealt.board), std::vector(21, 4));
        }
    }

    void sharesTilesEvenlyAmongTheFaces() {
        QCOMPARE(sortedCounts(deal({Board(5, 2, Cell::undealt())}).board), (std::vector{2, 4, 4}));
        QCOMPARE(sortedCounts(deal({Board(10, 6, Cell::undealt()), 1, 6}).board), std::vector(6, 10));
        const std::vector<int> large = sortedCounts(deal({Board(30, 16, Cell::undealt())}).board);
        QCOMPARE(std::tuple(large.size(), large.front(), large.back()), std::tuple(42U, 10, 12));
    }

    void twinsTouchNoMoreThanByChance() {
        for (const Gravity gravity : {Gravity::None, Gravity::Down, Gravity::OutX}) {
            double excess = 0;
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                DealRequest request{Board(14, 8, Cell::undealt()), seed};
                request.shape.rules.gravity = gravity;
                const Board board = deal(request).board;
                excess += touchingTwins(board) - touchingTwinsByChance(board);
            }
            QVERIFY(excess <= 0);
        }
    }

    void reachesEachDifficulty() {
        for (const Difficulty difficulty : allDifficulties) {
            const Deal dealt = deal({Board(18, 8, Cell::undealt()), 7, std::nullopt, difficulty});
            QVERIFY(plain::clears(dealt.board, dealt.proof));
            QCOMPARE(dealt.luck->difficulty(), difficulty);
            Effort effort;
            QCOMPARE(measureLuck(dealt.board, effort)->difficulty(), difficulty);
        }
        QCOMPARE(deal({Board(2, 1, Cell::undealt()), 1, std::nullopt, Difficulty::Hard}).luck->difficulty(),
                 Difficulty::Easy);
    }

    void makesABoardWithManyTwinsHard() {
        const Deal dealt = deal({Board(24, 14, Cell::undealt()), 1, std::nullopt, Difficulty::Hard});
        QVERIFY(plain::clears(dealt.board, dealt.proof));
        QCOMPARE(dealt.luck->difficulty(), Difficulty::Hard);
        QCOMPARE(sortedCounts(dealt.board), std::vector(42, 8));
    }

    void makesTheLargestUsualBoardExpert() {
        const Deal dealt = deal({Board(30, 16, Cell::undealt()), 1, std::nullopt, Difficulty::Expert});
        QVERIFY(clearsBoard(dealt.board, dealt.proof));
        QCOMPARE(dealt.luck->difficulty(), Difficulty::Expert);
    }

    void dealsThousandsOfTilesUnderStrictRules() {
        for (const Rules& rules : {Rules{.segments = 1}, Rules{.segments = 2, .gravity = Gravity::Down}}) {
            Board shape(70, 30, Cell::undealt());
            shape.rules = rules;
            shape.set({5, 5}, Cell::tile(shape.lookFor("A")));
            const Deal dealt = deal({shape, 1, 3});
            QVERIFY(dealt.verdict == Verdict::Winnable && clearsBoard(dealt.board, dealt.proof));
            QCOMPARE(dealt.board.at({5, 5}), shape.at({5, 5}));
        }
    }

    void aSeedOrADateFixesTheDeal() {
        const Board shape(8, 6, Cell::undealt());
        QCOMPARE(deal({shape, 7}).board, deal({shape, 7}).board);
        QVERIFY(deal({shape, 7}).board != deal({shape, 8}).board);
        const std::int64_t monday = QDate(2026, 12, 21).toJulianDay();
        QCOMPARE(dailyRequest(monday).difficulty, Difficulty::Easy);
        QVERIFY(deal(dailyRequest(monday)).board != deal(dailyRequest(monday + 7)).board);
    }

    void shuffleKeepsTheTilesAndTheCells() {
        Random random(7);
        for (int trial = 0; trial < 100; ++trial) {
            Board position = plain::randomBoard(random, 5, 3, 4, random.below(5), 3);
            position.rules = plain::randomRules(random);
            Effort effort(workForATinyShape);
            const Deal shuffled = reshuffle(position, random.next(), effort);
            QCOMPARE(shuffled.verdict,
                     plain::isWinnable(blankOf(position)) ? Verdict::Winnable : Verdict::Unwinnable);
            if (shuffled.verdict == Verdict::Winnable) {
                QVERIFY(plain::clears(shuffled.board, shuffled.proof));
                QCOMPARE(blankOf(shuffled.board), blankOf(position));
                QCOMPARE(shuffled.board.faceCounts(), position.faceCounts());
            }
        }
    }
};

LINKLEAP_SUITE(WinnabilityTest)
#include "winnability_test.moc"
