#include "linkup/deal/unique_deal.h"

#include "linkup/deal/face_pool.h"
#include "linkup/solve/survey.h"

namespace linkleap {
namespace {

class SolutionThinner {
public:
    SolutionThinner(Board dealt, const Board& shape, std::uint64_t seed, Effort& effort)
        : board_(std::move(dealt)), shape_(shape), free_(shape.tiles()), random_(seed),
          solutions_(count(effort)) {
        std::erase_if(free_, [&](Point cell) { return !shape.at(cell).isUndealt(); });
    }

    const Board& board() const { return board_; }
    bool isDone() const { return solutions_ == 1; }
    bool hasTooManyToCount() const { return solutions_ > SolutionCount::most; }

    /// Swaps two tiles at a time. A step to fewer solutions is always taken, and one to more only sometimes,
    /// so that the walk leaves a dead end.
    void walk(Effort& effort) {
        const auto cubed = [](std::int64_t number) { return number * number * number; };
        while (!isDone() && !free_.empty() && effort.spend(100)) {
            const Point a = random_.pick(free_);
            const Point b = random_.pick(free_);
            if (board_.at(a) == board_.at(b)) {
                continue;
            }
            board_.swap(a, b);
            if (const int now = count(effort);
                solutions_ == 0 || (now > 0 && random_.below(cubed(now)) < cubed(solutions_))) {
                solutions_ = now;
            } else {
                board_.swap(a, b);
            }
        }
    }

    /// Gives one pair of a win a face of its own, which keeps that win. False if no pair shares its face.
    bool splitOffPair(Effort& effort) {
        std::vector<Pair> pairs =
            couplesOf(board_, solveBoard(board_, effort).moves, effort).value_or(std::vector<Pair>());
        const std::vector<int> counts = board_.lookCounts();
        std::erase_if(pairs, [&](Pair pair) {
            return counts[board_.at(pair.first).look()] <= 2 || shape_.at(pair.first).hasFace() ||
                   shape_.at(pair.second).hasFace();
        });
        if (pairs.empty()) {
            return false;
        }
        Look spare = 0;
        for (int number = 1; spare < std::ssize(counts) && counts[spare] > 0; ++number) {
            spare = board_.lookFor(std::to_string(number));
        }
        const Pair pair = random_.pick(pairs);
        board_.set(pair.first, Cell::tile(spare));
        board_.set(pair.second, Cell::tile(spare));
        solutions_ = count(effort);
        return true;
    }

private:
    /// Zero unless a quick search finds a win, and more than is ever counted unless that search finds them
    /// all.
    int count(Effort& effort) const {
        Effort quick(effort, Effort::oneSecond / 50);
        quick.spend(40 * static_cast<std::int64_t>(board_.bounds().area()) + 2'000);
        const SolutionCount counted = countSolutions(board_, quick);
        return counted.isExact || counted.found == 0 ? counted.found : SolutionCount::most + 1;
    }

    Board board_;
    const Board& shape_;
    std::vector<Point> free_;
    Random random_;
    int solutions_;
};

} // namespace

Deal withOneSolution(Board dealt, const Board& shape, NewFaces newFaces, std::uint64_t seed, Effort& effort) {
    const bool maySplit =
        newFaces == NewFaces::IfNeeded && !hasOwnPairs(dealt) && dealt.show == Show::Pictures;
    Effort all(effort, 12 * Effort::oneSecond);
    SolutionThinner thinner(std::move(dealt), shape, seed, all);
    while (!thinner.isDone() && !all.isSpent()) {
        // Among too many solutions to count, a walk has nothing to go by.
        Effort spell(all, maySplit && thinner.hasTooManyToCount() ? 0 : Effort::oneSecond / 4);
        thinner.walk(spell);
        if (!thinner.isDone() && !(maySplit && thinner.splitOffPair(all))) {
            all.spend(Effort::oneSecond / 16);
        }
    }
    if (!thinner.isDone()) {
        return {};
    }
    Solution win = solveBoard(thinner.board(), effort);
    return {win.verdict, thinner.board(), std::move(win.moves)};
}

Deal dealWithOneSolution(const DealRequest& request, Effort& effort) {
    Deal deal = dealBoard(request, effort);
    if (deal.verdict != Verdict::Winnable) {
        return deal;
    }
    const NewFaces newFaces =
        request.faces || request.shape.dealing.faces ? NewFaces::None : NewFaces::IfNeeded;
    Deal unique = withOneSolution(std::move(deal.board), request.shape, newFaces, request.seed, effort);
    if (unique.verdict == Verdict::Winnable && deal.luck) {
        unique.luck = measureLuck(unique.board, effort);
    }
    return unique;
}

} // namespace linkleap
