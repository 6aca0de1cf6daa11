#include "linkup/deal/dealer.h"
#include "linkup/deal/list_shape.h"
#include "linkup/records/fingerprint.h"
#include "linkup/rules/link.h"
#include "linkup/rules/shared_board.h"
#include "linkup/solve/order_count.h"
#include "linkup/solve/pairing_off.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/search/layer_search.h"
#include "linkup/solve/search/order_search.h"
#include "linkup/solve/survey.h"
#include "support/board_text.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

Board listedBoard(const char* pairs, const char* rows) {
    return readBoard("linkleap board 3\npair: " + QByteArray(pairs).replace("/", "\npair: ") + "\n\n" +
                     QByteArray(rows).replace('/', '\n'))
        .board;
}

Board smallListedBoard(Random& random) {
    Board board = plain::withListedPairs(
        plain::randomBoard(random, 3 + random.below(2), 3, 2, random.below(2)), random);
    board.rules = plain::randomRules(random);
    if (random.below(5) == 0) {
        board.rules.link = random.below(2) == 0 ? LinkPiece::leaper({1, 0}) : LinkPiece::leaper({1, 2});
    }
    return board;
}

/// By trying every partner for the last tile, and none.
int fewestLeftOver(const Board& board, std::vector<Cell> tiles) {
    if (tiles.empty()) {
        return 0;
    }
    const Cell last = tiles.back();
    tiles.pop_back();
    int fewest = 1 + fewestLeftOver(board, tiles);
    for (std::size_t other = 0; other < tiles.size() && fewest > 0; ++other) {
        if (plain::areTwins(board, last, tiles[other])) {
            std::vector<Cell> rest = tiles;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(other));
            fewest = std::min(fewest, fewestLeftOver(board, rest));
        }
    }
    return fewest;
}

} // namespace

class ListedPairsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyListedLabelsMatch() {
        const Board board =
            listedBoard("light 灯 / light 轻的 / lamp 灯 / ha ha", "lamp 轻的 light 灯 灯 ha ha x x");
        const auto kindAt = [&](int a, int b) { return judgePair(board, {{a, 1}, {b, 1}}).kind; };
        using enum PairRuling::Kind;
        QCOMPARE(kindAt(1, 2), NotTwins);
        QCOMPARE(kindAt(4, 5), NotTwins);
        QCOMPARE(kindAt(1, 3), NotTwins);
        for (const auto& [a, b] : {std::pair(1, 4), {3, 2}, {3, 5}, {6, 7}, {8, 9}}) {
            QCOMPARE(kindAt(a, b), Removable);
        }
        QVERIFY(!replayGame(board, {Pair{{1, 1}, {2, 1}}}));
    }

    void everySearchAgreesWithTryingEverything() {
        Random random(1);
        int winnable = 0;
        Lanes lanes(1);
        for (int round = 0; round < 500; ++round) {
            const Board board = smallListedBoard(random);
            QCOMPARE(removablePairs(board, 1000).size(), plain::removablePairs(board).size());
            const Verdict expected = plain::isWinnable(board) ? Verdict::Winnable : Verdict::Unwinnable;
            winnable += expected == Verdict::Winnable ? 1 : 0;
            Effort effort;
            LayerSearch layers(board, lanes);
            while (!layers.solution()) {
                layers.advance(1000);
            }
            for (const Solution& solution :
                 {solveBoard(board, effort), searchOrders(board, round, effort), *layers.solution()}) {
                QVERIFY2(solution.verdict == expected, writeBoard(board));
                QVERIFY(expected == Verdict::Winnable ? plain::clears(board, solution.moves)
                                                      : !solution.stuck.empty());
            }
        }
        QVERIFY(winnable > 100 && winnable < 400);
    }

    void theSurveyAndTheLuckAgreeWithTryingEverything() {
        Random random(2);
        for (int round = 0; round < 120; ++round) {
            Board board = plain::withListedPairs(plain::randomBoard(random, 4, 2, 2), random);
            board.rules = {1 + random.below(3), random.below(2) == 0 ? Border::Open : Border::Closed};
            Effort effort;
            const Survey survey = surveyBoard(board, solveBoard(board, effort), effort);
            std::set<std::set<Pair>> seen;
            const int wins = plain::pairingsOf(board, {}, seen);
            QCOMPARE(survey.solutions.found, wins);
            QCOMPARE(countByOrders(board, effort).found, wins);
            QCOMPARE(std::ssize(survey.losing),
                     std::ranges::count_if(plain::removablePairs(board), [&](Pair pair) {
                         return !plain::isWinnable(plain::without(board, pair));
                     }));
            QVERIFY(std::abs(measureLuck(board, effort)->share() - plain::chanceOfRandomWin(board)) < 0.07);
        }
    }

    void pairingOffLeavesTheFewest() {
        Random random(3);
        int unsettled = 0;
        for (int round = 0; round < 1500; ++round) {
            Board board = plain::withListedPairs(Board(1 + random.below(9), 1, Cell::undealt()), random);
            std::vector<Cell> tiles;
            for (const Point cell : board.tiles()) {
                board.set(cell, Cell::tile(random.below(static_cast<int>(board.labels().size()))));
                tiles.push_back(board.at(cell));
            }
            const PairedOff paired = pairOff(board);
            const int fewest = fewestLeftOver(board, tiles);
            QVERIFY2(paired.isSettled ? std::ssize(paired.leftOver) == fewest
                                      : std::ssize(paired.leftOver) <= fewest,
                     writeBoard(board));
            unsettled += paired.isSettled ? 0 : 1;
            for (const auto& [first, second] : paired.listed) {
                QVERIFY(plain::areTwins(board, Cell::tile(first), Cell::tile(second)));
            }
        }
        QVERIFY(unsettled < 15);
    }

    void aShapeIsDealtIfAnyDealOfItCanBeWon() {
        Random random(4);
        for (int round = 0; round < 150; ++round) {
            Board shape = smallListedBoard(random);
            for (const Point cell : shape.tiles()) {
                shape.set(cell, random.below(3) == 0 ? shape.at(cell) : Cell::undealt());
            }
            Effort effort(Effort::oneSecond / 20);
            const Deal deal = dealBoard({shape, random.next()}, effort);
            QVERIFY2((deal.verdict == Verdict::Winnable) == plain::isWinnable(shape), writeBoard(shape));
            QVERIFY2(deal.verdict != Verdict::Winnable || plain::clears(deal.board, deal.proof),
                     writeBoard(shape));
        }
    }

    void aListIsDealtRowByRowUnderAnyRules() {
        const Board list = listedBoard("light 灯 / light 轻的 / lamp 灯 / 3×4 12 / 2×6 12 / sun 太阳", "?");
        const std::multiset<std::string> rows{"light", "灯", "light", "轻的", "lamp", "灯",
                                              "3×4",   "12", "2×6",   "12",   "sun",  "太阳"};
        for (const Rules& rules :
             {Rules{}, Rules{.gravity = Gravity::Down}, Rules{.link = LinkPiece::leaper({1, 2})}}) {
            for (const auto difficulty : {std::optional<Difficulty>(), std::optional(Difficulty::Easy)}) {
                Board shape(8, 6, Cell::undealt());
                shape.rules = rules;
                shape.setMatches({}, list.pairs());
                Effort effort(Effort::oneSecond / 10);
                const Deal deal = dealBoard({shape, 1, std::nullopt, difficulty}, effort);
                QVERIFY(plain::clears(deal.board, deal.proof));
                for (const std::string& label : rows) {
                    QCOMPARE(labelsOnTiles(deal.board).count(label), 4 * rows.count(label));
                }
            }
        }
    }

    void wordsPlacedByHandGetTheirPartnersOnALargeShape() {
        Board shape(14, 8, Cell::undealt());
        shape.setMatches({}, {{"cat", "猫"}, {"dog", "狗"}});
        for (const Point cell : {Point{7, 4}, {8, 4}, {7, 5}, {8, 5}}) {
            shape.set(cell, Cell::tile(shape.lookFor("cat")));
        }
        Effort effort;
        const Deal deal = dealBoard({shape, 1}, effort);
        QVERIFY(plain::clears(deal.board, deal.proof));
    }

    void aShuffleKeepsEveryWordOrProvesThatNoneCanWin() {
        int undecided = 0;
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            const Board board = plain::withListedPairs(plain::randomBoard(random, 4, 2, 2), random);
            std::vector<Cell> tiles;
            std::ranges::transform(board.tiles(), std::back_inserter(tiles),
                                   [&](Point cell) { return board.at(cell); });
            Effort effort;
            const Deal deal = reshuffle(board, round, effort);
            if (!pairOff(board).isSettled && deal.verdict == Verdict::Undecided) {
                ++undecided;
                continue;
            }
            QCOMPARE(deal.verdict,
                     fewestLeftOver(board, tiles) == 0 ? Verdict::Winnable : Verdict::Unwinnable);
            if (deal.verdict == Verdict::Winnable) {
                QCOMPARE(labelsOnTiles(deal.board), labelsOnTiles(board));
                QVERIFY(plain::clears(deal.board, deal.proof));
            }
        }
        QVERIFY(undecided < 5);
    }

    void aListGetsAShapeThatItsPieceCanClear() {
        for (const LinkPiece& link : {LinkPiece::rider({1, 1}), LinkPiece::leaper({1, 2}),
                                      LinkPiece::leaper({2, 2}), LinkPiece::leaper({1, 3})}) {
            for (const int pairs : {1, 2, 3, 4, 5, 7, 9, 15}) {
                Effort effort;
                const Board shape =
                    clearableShapeForPairs(pairs, {.segments = 1 + pairs % 3, .link = link}, effort);
                QCOMPARE(shape.undealtCount(), 2 * pairs);
                QCOMPARE(solveBoard(shape, effort).verdict, Verdict::Winnable);
            }
        }
    }

    void dealsThatPlayDifferentlyHaveDifferentFingerprints() {
        const Fingerprint print = fingerprintOf(listedBoard("a b", "a a b b"));
        QCOMPARE(fingerprintOf(listedBoard("x y / p q", "y y x x")), print);
        QVERIFY(fingerprintOf(listedBoard("a b", "a b a b")) != print);
        QVERIFY(fingerprintOf(listedBoard("a b / a a", "a a b b")) != print);
    }

    void aSharedBoardPlaysTheSameAndHoldsNothingUnseen() {
        Random random(6);
        for (int round = 0; round < 200; ++round) {
            Board board =
                plain::withListedPairs(plain::randomBoard(random, 1 + random.below(3), 2, 2), random);
            board.setMatches({{"x", "link"}, {"link", "y"}, {"spare", "z"}}, board.pairs());
            board.pictures.emplace("a", "\x89PNG of a");
            board.pictures.emplace("erased", "\x89PNG erased");
            board.set({1, 1}, Cell::tile(board.lookFor("x")));
            board.set({1, 2}, Cell::tile(board.lookFor(random.below(2) == 0 ? "y" : "b")));
            const Board shared = asShared(board);
            for (const Point a : board.tiles()) {
                for (const Point b : board.tiles()) {
                    QCOMPARE(shared.mayPair(a, b), board.mayPair(a, b));
                }
            }
            const std::multiset<std::string> shown = labelsOnTiles(board);
            QCOMPARE(shared.pictures.size(), shown.contains("a") ? 1U : 0U);
            for (const std::string& label : shared.labels()) {
                QVERIFY(label != "a" && (shown.contains(label) || label.starts_with('[')));
            }
        }
        const Board shape = listedBoard("a b / c d", "? ?");
        QCOMPARE(asShared(shape), shape);
    }

    void labelsThatLookTheSameAreOne() {
        Board board;
        const Look cat = board.lookFor("cat");
        for (const char* alike :
             {"\u2060cat", "c\u200Bat", "cat\u200E", "ca\u00ADt", "cat\u200D", "cat\u00A0", "\uFEFFcat"}) {
            QCOMPARE(board.lookFor(alike), cat);
        }
        for (const auto& [one, other] :
             {std::pair("caf\u00E9", "cafe\u0301"), {"ice\u00A0 cream", "ice cream"}, {"❤", "❤\uFE0F"}}) {
            QCOMPARE(board.lookFor(one), board.lookFor(other));
        }
        for (const auto& [one, other] :
             {std::pair("Cat", "cat"), {"x²", "x2"}, {"👩\u200D🚀", "👩🚀"}, {"می\u200Cروم", "میروم"}}) {
            QVERIFY(board.lookFor(one) != board.lookFor(other));
        }
        Board stock(2, 1);
        QVERIFY(stock.lookFor("7") != stock.lookFor("7\u2060")); // a picture and a digit
        stock.show = Show::Text;
        QCOMPARE(stock.lookFor("8"), stock.lookFor("8\u2060"));
        QVERIFY(listedBoard("\u2060sun 太阳", "sun 太阳").mayPair({1, 1}, {2, 1}));
        board.pictures.emplace("[a b]", "one");
        board.pictures.emplace("[a  b]", "another");
        QVERIFY(board.lookFor("[a b]") != board.lookFor("[a  b]"));
    }
};

LINKLEAP_SUITE(ListedPairsTest)
#include "listed_pairs_test.moc"
