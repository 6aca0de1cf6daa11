#include "linkup/solve/survey.h"

#include "linkup/rules/gravity.h"
#include "linkup/rules/traits.h"
#include "linkup/solve/order_count.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/search/pairing_search.h"

#include <set>
#include <utility>

namespace linkleap {
namespace {

/// Sorts a board's first moves into those that keep the win and those that lose.
class FirstMoves {
public:
    explicit FirstMoves(const Board& board)
        : board_(board), open_(removablePairs(board, mostListed)), areAllListed_(open_.size() < mostListed) {}

    bool hasOpen() const { return !open_.empty(); }
    bool areSettled() const { return areAllListed_ && open_.empty(); }
    const std::vector<Pair>& losing() const { return losing_; }

    void loseAll() { losing_ = std::exchange(open_, {}); }

    /// Where tiles stay put, any pair of a win that links already may as well be played first.
    void learnWin(std::span<const Pair> moves) {
        for (const Pair move : moves) {
            safe_.insert(inOrder(move));
            if (!tilesStayPut(board_.rules)) {
                break;
            }
        }
    }

    /// Gives each move that is still open a search of so much work.
    void tryEach(std::int64_t work, Effort& effort) {
        for (const Pair move : std::exchange(open_, {})) {
            const Verdict verdict =
                safe_.contains(inOrder(move)) ? Verdict::Winnable : verdictAfter(move, work, effort);
            if (verdict != Verdict::Winnable) {
                (verdict == Verdict::Unwinnable ? losing_ : open_).push_back(move);
            }
        }
    }

private:
    static constexpr std::size_t mostListed = 100'000;

    static Pair inOrder(Pair pair) { return std::min(pair, Pair{pair.second, pair.first}); }

    Verdict verdictAfter(Pair move, std::int64_t work, Effort& effort) {
        if (!effort.spend(10 * static_cast<std::int64_t>(board_.bounds().area()))) {
            return Verdict::Undecided;
        }
        Board after = board_;
        removePair(after, move);
        Effort part(effort, work);
        const Solution solution = solveBoard(after, part);
        if (tilesStayPut(board_.rules)) {
            learnWin(solution.moves);
        }
        return solution.verdict;
    }

    const Board& board_;
    std::vector<Pair> open_;
    bool areAllListed_;
    std::vector<Pair> losing_;
    std::set<Pair> safe_;
};

} // namespace

SolutionCount countSolutions(const Board& board, Effort& effort) {
    return suitsPairingSearch(board) ? countPairings(board, effort) : countByOrders(board, effort);
}

Survey surveyBoard(const Board& board, const Solution& solution, Effort& effort) {
    if (solution.verdict == Verdict::Undecided) {
        return {};
    }
    FirstMoves moves(board);
    SolutionCount count{.found = 1};
    if (solution.verdict == Verdict::Unwinnable) {
        moves.loseAll();
        count = {.found = 0, .isExact = true};
    }
    moves.learnWin(solution.moves);
    // The questions take turns, with more work each round, so that a hard one starves no other.
    for (std::int64_t work = Effort::oneSecond / 64;
         (!count.isSettled() || moves.hasOpen()) && !effort.isSpent(); work *= 4) {
        if (!count.isSettled()) {
            Effort part(effort, work);
            const SolutionCount again = countSolutions(board, part);
            count = {std::max(count.found, again.found), again.isExact};
            if (!count.isSettled() && !part.isSpent() && !moves.hasOpen()) {
                break; // the board is too large to count, whatever the effort
            }
        }
        moves.tryEach(work / 8, effort);
    }
    Survey survey{count, moves.losing(), moves.areSettled()};
    std::ranges::sort(survey.losing);
    return survey;
}

} // namespace linkleap
