#include "linkup/deal/luck_change.h"
#include "linkup/deal/unique_deal.h"
#include "linkup/solve/order_count.h"
#include "linkup/solve/proof.h"
#include "linkup/solve/survey.h"
#include "support/plain_linkup.h"
#include "support/printing.h"
#include "support/suite.h"

#include <map>

using namespace linkleap;

class SurveyTest : public QObject {
    Q_OBJECT

    using Pairings = std::set<std::set<std::pair<Look, Look>>>;

    /// By trying everything. `names` is the board with a look of its own on every tile, and falls as it does.
    static Pairings plainSolutions(const Board& board, const Board& names,
                                   std::map<std::vector<Look>, Pairings>& known) {
        std::vector<Look> key;
        for (const Point cell : names.bounds()) {
            key.push_back(names.at(cell).look());
        }
        if (known.contains(key)) {
            return known[key];
        }
        Pairings all;
        if (board.tileCount() == 0) {
            all.emplace();
        }
        for (const Pair pair : plain::removablePairs(board)) {
            const Look a = names.at(pair.first).look();
            const Look b = names.at(pair.second).look();
            for (auto rest :
                 plainSolutions(plain::without(board, pair), plain::without(names, pair), known)) {
                rest.emplace(std::min(a, b), std::max(a, b));
                all.insert(rest);
            }
        }
        return known[key] = all;
    }

    static int plainCount(const Board& board) {
        Board names = board;
        for (Look name = 0; const Point cell : board.tiles()) {
            names.set(cell, Cell::tile(name++));
        }
        std::map<std::vector<Look>, Pairings> known;
        return static_cast<int>(plainSolutions(board, names, known).size());
    }

    /// About half of the tiles get another label, which matches their old one.
    static Board withUnlikePairs(Board board, Random& random) {
        std::vector<Match> matches;
        for (const std::string& label : board.labels()) {
            matches.push_back({label, label + "'"});
        }
        board.setMatches(matches);
        for (const Point cell : board.tiles()) {
            if (random.below(2) == 0) {
                board.set(cell, Cell::tile(board.lookFor(board.label(board.at(cell).look()) + "'")));
            }
        }
        return board;
    }

    static Survey surveyOf(const Board& board, std::int64_t work = Effort::unlimited) {
        Effort solving;
        Effort effort(work);
        return surveyBoard(board, solveBoard(board, solving), effort);
    }

    static Board blanked(Board board) {
        for (const Point cell : board.tiles()) {
            board.set(cell, Cell::undealt());
        }
        return board;
    }

private slots:
    void aUniqueDealHasOneSolution() {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            DealRequest request{Board(4, 3 + static_cast<int>(seed % 2), Cell::undealt()), seed};
            request.shape.rules.gravity = seed % 3 == 0 ? Gravity::Down : Gravity::None;
            request.shape.rules.border = seed % 4 < 2 ? Border::Open : Border::Closed;
            Effort effort;
            const Deal deal = dealWithOneSolution(request, effort);
            QVERIFY(deal.verdict == Verdict::Winnable && clearsBoard(deal.board, deal.proof));
            QCOMPARE(plainCount(deal.board), 1);
        }
        Effort brief(Effort::oneSecond / 20);
        QVERIFY(dealWithOneSolution({Board(4, 2, Cell::undealt()), 1, 1}, brief).verdict ==
                Verdict::Undecided);
    }

    void agreesWithTryingEverything() {
        Random random(13);
        int withTraps = 0;
        for (int round = 0; round < 750; ++round) {
            Board board = plain::randomBoard(random, 4, 3, random.pick(std::array{2, 4, 4, 6}),
                                             random.below(2), random.below(3));
            board.rules = plain::randomRules(random);
            std::vector<Pair> losing = plain::removablePairs(board);
            std::erase_if(losing, [&](Pair pair) { return plain::isWinnable(plain::without(board, pair)); });
            std::ranges::sort(losing);
            const int count = plainCount(board);
            withTraps += count > 1 && !losing.empty() ? 1 : 0;

            const Board asked = round % 2 == 0 ? board : withUnlikePairs(board, random);
            const Survey survey = surveyOf(asked);
            QVERIFY2(survey.solutions.isExact && survey.solutions.found == count,
                     writeBoard(asked).constData());
            QVERIFY2(survey.hasAllLosing && survey.losing == losing, writeBoard(asked).constData());
        }
        QVERIFY(withTraps >= 20);
    }

    void bothCountsAgreeOnLargerBoards() {
        Random random(14);
        int several = 0;
        for (int round = 0; round < 60; ++round) {
            Board board = plain::randomBoard(random, 5, 4, 4);
            board.rules.segments = 2 + round % 2;
            Effort effort;
            const int count = countByOrders(board, effort).found;
            QCOMPARE(surveyOf(board).solutions.found, count);
            several += count > 1 ? 1 : 0;
        }
        QVERIFY(several >= 10);
    }

    void stopsPastAThousand() {
        for (const Gravity gravity : {Gravity::None, Gravity::Down}) {
            // Ten tiles pair off in 945 ways, and twelve in 10,395.
            const SolutionCount ten =
                surveyOf(plain::boardOf("A A A A A A A A A A", {.gravity = gravity})).solutions;
            QVERIFY(ten.isExact);
            QCOMPARE(ten.found, 945);
            const SolutionCount twelve =
                surveyOf(plain::boardOf("A A A A A A A A A A A A", {.gravity = gravity})).solutions;
            QVERIFY(twelve.isPastMost() && !twelve.isExact);
        }
    }

    void claimsNothingThatItDidNotSettle() {
        for (const Gravity gravity : {Gravity::None, Gravity::Down}) {
            const Survey survey = surveyOf(plain::boardOf("A A A A A A A A A A", {.gravity = gravity}), 2000);
            QVERIFY(!survey.solutions.isSettled() && !survey.hasAllLosing && survey.losing.empty());
        }
    }

    void harderAndEasierKeepTheTilesAndMoveTheLuck() {
        Random random(15);
        Effort effort;
        Board board = withUnlikePairs(dealBoard({Board(6, 6, Cell::undealt()), 1}, effort).board, random);
        for (const Toward toward : {Toward::Harder, Toward::Easier}) {
            const LuckChange change = changeLuck(board, blanked(board), toward, random.next(), effort);
            QCOMPARE(change.deal.verdict, Verdict::Winnable);
            QVERIFY(clearsBoard(change.deal.board, change.deal.proof));
            QCOMPARE(change.deal.board.lookCounts(), board.lookCounts());
            QCOMPARE(change.deal.luck->wins, measureLuck(change.deal.board, effort)->wins);
            QCOMPARE(change.deal.luck->wins < change.before->wins, toward == Toward::Harder);
            board = change.deal.board;
        }
    }

    void noChangeOfLuckIsInvented() {
        Effort effort;
        const Board sure = plain::boardOf("A A B B");
        QCOMPARE(changeLuck(sure, blanked(sure), Toward::Easier, 1, effort).deal.verdict, Verdict::Undecided);
        const Board odd = plain::boardOf("A A B C");
        QCOMPARE(changeLuck(odd, blanked(odd), Toward::Easier, 1, effort).deal.verdict, Verdict::Unwinnable);
    }
};

LINKLEAP_SUITE(SurveyTest)
#include "survey_test.moc"
