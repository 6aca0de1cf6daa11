#include "linkup/deal/dealer.h"
#include "linkup/rules/game.h"
#include "linkup/rules/link.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/proof.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

#include <set>

using namespace linkleap;
using plain::boardOf;

namespace {

/// The same puzzle, with each face a group of three labels that are joined through the middle one.
Board disguised(const Board& plainBoard, Random& random) {
    Board board(plainBoard.width(), plainBoard.height());
    board.rules = plainBoard.rules;
    for (const Point at : board.bounds()) {
        const Cell cell = plainBoard.at(at);
        const char variant = static_cast<char>('a' + random.below(3));
        board.set(at,
                  cell.hasFace() ? Cell::tile(board.lookFor(plainBoard.label(cell.look()) + variant)) : cell);
    }
    std::vector<Match> matches;
    for (const std::string& label : plainBoard.labels()) {
        matches.push_back({label + 'a', label + 'b'});
        matches.push_back({label + 'c', label + 'b'});
    }
    random.shuffle(matches);
    board.setMatches(matches);
    return board;
}

std::map<std::string, int> labelCounts(const Board& board) {
    std::map<std::string, int> counts;
    for (const Point cell : board.tiles()) {
        ++counts[board.label(board.at(cell).look())];
    }
    return counts;
}

Board fruitShape(int width, int height) {
    Board shape(width, height, Cell::undealt());
    shape.setMatches({{"apple", "苹果"}, {"pear", "梨"}, {"peach", "桃"}, {"plum", "李"}});
    return shape;
}

Board provedDeal(const DealRequest& request) {
    Effort effort;
    const Deal deal = dealBoard(request, effort);
    return deal.verdict == Verdict::Winnable &&
                   replayGame(deal.board, {deal.proof.begin(), deal.proof.end()})->isWon()
               ? deal.board
               : Board();
}

} // namespace

class UnlikePairsTest : public QObject {
    Q_OBJECT

private slots:
    void groupsPlayAsTheFacesThatTheyStandFor() {
        Random random(1);
        int winnable = 0;
        for (int round = 0; round < 300; ++round) {
            Board plainBoard = plain::randomBoard(random, 4, 3, random.below(2) == 0 ? 2 : 4);
            plainBoard.rules = {2 + random.below(2), Border::Closed, random.pick(allGravities)};
            const Board board = disguised(plainBoard, random);
            const std::vector<Pair> pairs = plain::removablePairs(plainBoard);
            QCOMPARE(removablePairs(board, 1000).size(), pairs.size());
            for (const Pair pair : pairs) {
                QCOMPARE(judgePair(board, pair).kind, PairRuling::Kind::Removable);
            }
            Effort effort;
            const Solution solution = solveBoard(board, effort);
            QCOMPARE(solution.verdict,
                     plain::isWinnable(plainBoard) ? Verdict::Winnable : Verdict::Unwinnable);
            if (solution.verdict == Verdict::Winnable) {
                QVERIFY(replayGame(board, {solution.moves.begin(), solution.moves.end()})->isWon());
                ++winnable;
            }
        }
        QVERIFY(winnable > 20 && winnable < 280);
    }

    void aListIsDealtEvenly() {
        for (const auto& [width, times] : {std::pair(4, 1), {12, 3}}) {
            const auto counts =
                labelCounts(provedDeal({fruitShape(width, 2), 1, std::nullopt, Difficulty::Easy}));
            QCOMPARE(counts.size(), 8U);
            for (const auto& [label, count] : counts) {
                QCOMPARE(count, times);
            }
        }
    }

    void aSmallBoardTakesWholeRowsAndDealingAgainDrawsAfresh() {
        const Board first = provedDeal({fruitShape(2, 1), 1});
        std::set<std::map<std::string, int>> draws;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            draws.insert(labelCounts(provedDeal(requestToDealAgain(first, seed))));
        }
        QCOMPARE(draws.size(), 4U);
        QVERIFY(draws.contains({{"pear", 1}, {"梨", 1}}));
    }

    void aWordPlacedByHandGetsItsPartner() {
        Board shape = fruitShape(2, 1);
        shape.set({1, 1}, Cell::tile(shape.lookFor("pear")));
        QCOMPARE(labelCounts(provedDeal({shape, 1})), (std::map<std::string, int>{{"pear", 1}, {"梨", 1}}));
    }

    void dealingAgainAndShufflingKeepEveryWord() {
        for (const Board& board :
             {provedDeal({fruitShape(6, 4), 2}), boardOf("cat dog 7 7 / dog cat cat cat")}) {
            QCOMPARE(labelCounts(provedDeal(requestToDealAgain(board, 3))), labelCounts(board));
            Effort effort;
            const Deal deal = reshuffle(board, 4, effort);
            Game game(board);
            game.perform(Shuffle::giving(deal.board));
            QCOMPARE(game.board(), deal.board);
            QCOMPARE(labelCounts(game.board()), labelCounts(board));
        }
    }

    void aShapeKeepsItsOwnFacesAndDifficulty() {
        Board shape(10, 6, Cell::undealt());
        const Board asked = provedDeal({shape, 3, 12, Difficulty::Hard});
        shape.dealing = {12, Difficulty::Hard};
        QCOMPARE(provedDeal({shape, 3}), asked);
        QCOMPARE(labelCounts(provedDeal({shape, 3, 5})).size(), 5U);
    }
};

LINKLEAP_SUITE(UnlikePairsTest)
#include "unlike_pairs_test.moc"
