#include "bench/benchmark.h"
#include "formats/text/rule_names.h"
#include "linkup/deal/dealer.h"
#include "linkup/rules/game.h"
#include "linkup/rules/link.h"
#include "linkup/solve/search/order_search.h"
#include "solver/segment_counter.h"
#include "support/plain_leaper_search.h"
#include "support/plain_linkup.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace linkleap::bench {
namespace {

QString beside(double fast, double plain, int cases) {
    return u"%1 µs each; plain search %2 µs; %3x"_s.arg(rounded(1000 * fast / cases),
                                                        rounded(1000 * plain / cases), rounded(plain / fast));
}

void links() {
    constexpr int boards = 40;
    constexpr int pairs = 250;
    Random random(1);
    double fast = 0;
    double plain = 0;
    SegmentCounter counter;
    for (int number = 0; number < boards; ++number) {
        const Board board = plain::randomBoard(random, 75, 75, 10'000, 0, 75 * 75 * (5 + number % 5) / 10);
        const Terrain terrain = linkTerrain(board);
        std::vector<Point> tiles = board.tiles();
        random.shuffle(tiles);
        std::vector<SegmentCounter::Question> questions(pairs);
        for (std::size_t next = 0; auto& question : questions) {
            question.from = tiles[next++];
            question.to = tiles[next++];
        }
        fast += timeOf([&] {
            counter.setTerrain(terrain);
            counter.answer(questions);
        });
        plain += timeOf([&] {
            for (const auto& [from, to, segments] : questions) {
                require(plain::segments(board, {from, to}) == segments.value_or(0), "the segments differ");
            }
        });
    }
    report(u"Fewest segments, 75x75, 250 pairs a board"_s, beside(fast, plain, boards * pairs));
}

void knights() {
    Random random(2);
    const Terrain endless;
    const auto measure = [&](Coord span, int cases, double* plain) {
        double fast = 0;
        for (int number = 0; number < cases; ++number) {
            std::vector<Point> steps(1 + random.below(10));
            Piece piece;
            for (Point& step : steps) {
                step = {random.between(-10, 10), random.between(-10, 10)};
                piece.moves.push_back({step});
            }
            const Point target{random.between(-span, span), random.between(-span, span)};
            RouteAnswer answer;
            fast += timeOf([&] { answer = findRoute(piece, endless, {}, target); });
            if (plain != nullptr) {
                *plain += timeOf([&] {
                    const PlainLeaperSearch search(steps, endless, Rect::spanning({}, target).grown(60), {});
                    require(search.moves(target) == (answer.route ? answer.route->moveCount() : -1),
                            "the moves differ");
                });
            }
        }
        return fast;
    };
    double plain = 0;
    const double fast = measure(1000, 200, &plain);
    report(u"Up to 10 random leaps, within 1,000 squares"_s, beside(fast, plain, 200));
    report(u"Within 5,000 squares"_s, u"%1 µs each"_s.arg(rounded(measure(5000, 20'000, nullptr) / 20)));
    report(u"Within 10^15 squares"_s,
           u"%1 µs each"_s.arg(rounded(measure(1'000'000'000'000'000, 20'000, nullptr) / 20)));
}

void solveRandomDeals(const QString& what, Gravity gravity, int deals, double mostMilliseconds,
                      const std::function<Solution(const Board&, Effort&)>& solve) {
    Random random(3);
    std::vector<double> times;
    std::map<Verdict, int> verdicts;
    for (int number = 0; number < deals; ++number) {
        Board board = plain::randomBoard(random, 18, 8, 4);
        board.rules.gravity = gravity;
        QElapsedTimer clock;
        clock.start();
        Effort effort(Effort::unlimited,
                      [&] { return static_cast<double>(clock.elapsed()) < mostMilliseconds; });
        Solution solution;
        times.push_back(timeOf([&] { solution = solve(board, effort); }));
        require(solution.verdict != Verdict::Winnable || plain::clears(board, solution.moves),
                "the moves do not win");
        ++verdicts[solution.verdict];
    }
    report(what,
           u"median %1 ms, mean %2 ms; %3 won, %4 lost, %5 undecided"_s
               .arg(rounded(percentile(times, 50)), rounded(std::reduce(times.begin(), times.end()) / deals))
               .arg(verdicts[Verdict::Winnable])
               .arg(verdicts[Verdict::Unwinnable])
               .arg(verdicts[Verdict::Undecided]));
}

void solving() {
    solveRandomDeals(u"2,000 random 18x8 deals"_s, Gravity::None, 2000, 10'000, solveBoard);
    solveRandomDeals(u"100 of them by trying orders of play, 0.25 s each"_s, Gravity::None, 100, 250,
                     [](const Board& board, Effort& effort) { return searchOrders(board, 0, effort); });
    solveRandomDeals(u"1,000 with gravity down, 0.25 s each"_s, Gravity::Down, 1000, 250, solveBoard);
    solveRandomDeals(u"The same, 5 s each"_s, Gravity::Down, 1000, 5000, solveBoard);
    for (const Gravity gravity : {Gravity::Left, Gravity::InX}) {
        solveRandomDeals(u"40 with gravity %1, 1 s each"_s.arg(gravityName(gravity)), gravity, 40, 1000,
                         solveBoard);
    }
}

double medianDealTime(DealRequest request, int deals) {
    std::vector<double> times;
    for (; std::ssize(times) < deals; ++request.seed) {
        Effort effort;
        Deal deal;
        times.push_back(timeOf([&] { deal = dealBoard(request, effort); }));
        require(clearsBoard(deal.board, deal.proof), "a deal has no proof");
    }
    return percentile(times, 50);
}

void dealing() {
    for (const Gravity gravity : allGravities) {
        Board shape(30, 16, Cell::undealt());
        shape.rules.gravity = gravity;
        report(u"A proved 30x16 deal, gravity "_s + gravityName(gravity),
               u"median %1 ms"_s.arg(rounded(medianDealTime({shape}, 21))));
    }
    for (const Difficulty difficulty : allDifficulties) {
        report(u"An 18x8 deal, measured "_s + nameIn(difficultyNames, difficulty),
               u"median %1 ms"_s.arg(rounded(
                   medianDealTime({Board(18, 8, Cell::undealt()), 0, std::nullopt, difficulty}, 11))));
    }
    Board byKnights(18, 8, Cell::undealt());
    byKnights.rules.link = LinkPiece::leaper({1, 2});
    report(u"An 18x8 deal linked by knights"_s,
           u"median %1 ms"_s.arg(rounded(medianDealTime({byKnights}, 11))));
}

/// The luck is measured afresh, since the dealer stops at a measure that happens to suit it.
void dealingHardAndLarge() {
    for (const Difficulty difficulty : {Difficulty::Hard, Difficulty::Expert}) {
        std::vector<double> times;
        std::vector<double> lucks;
        for (std::uint64_t seed = 0; seed < 11; ++seed) {
            Effort effort;
            Deal deal;
            times.push_back(timeOf([&] {
                deal = dealBoard({Board(30, 16, Cell::undealt()), seed, std::nullopt, difficulty}, effort);
            }));
            lucks.push_back(100 * measureLuck(deal.board, effort).value().share());
        }
        report(u"A 30x16 deal, asked for "_s + nameIn(difficultyNames, difficulty),
               u"median %1 ms; luck %2% to %3%, median %4%"_s.arg(
                   rounded(percentile(times, 50)), rounded(std::ranges::min(lucks)),
                   rounded(std::ranges::max(lucks)), rounded(percentile(lucks, 50))));
    }
}

void undoing() {
    Board shape(256, 256, Cell::undealt());
    shape.rules.gravity = Gravity::Down;
    Effort effort;
    const Deal deal = dealBoard({shape}, effort);
    Game game(deal.board);
    for (const Pair pair : std::span(deal.proof).first(30'000)) {
        game.perform(pair);
    }
    std::vector<double> times;
    while (times.size() < 500) {
        times.push_back(timeOf([&] { game.goTo(game.step() - 1); }));
    }
    report(u"500 undos after 30,000 moves, with gravity"_s,
           u"median %1 ms, longest %2 ms"_s.arg(rounded(percentile(times, 50)),
                                                rounded(std::ranges::max(times))));
}

} // namespace

std::vector<Benchmark> solverBenchmarks() {
    return {{"link", links},
            {"knight", knights},
            {"solve", solving},
            {"deal", dealing},
            {"hard-deal", dealingHardAndLarge},
            {"undo", undoing}};
}

} // namespace linkleap::bench
