#include "solver/tours/half_tour.h"

namespace linkleap::tours {
namespace {

class FoldedBoard {
public:
    FoldedBoard(const TurnedGraph& board, HalfTurn turn) : board_(board), turn_(turn) {
        const TourGraph& whole = board.graph;
        folded_.isLoop = turn == HalfTurn::Repeats;
        folded_.isWhole = whole.isWhole && !whole.reversed;
        folded_.squares.assign(whole.squares.begin(), whole.squares.begin() + board.pairs());
        std::vector<Node> row;
        for (Node from = 0; from < board.pairs(); ++from) {
            row.clear();
            for (const Node to : whole.next.of(from)) {
                if (board.pairOf(to) != from && board.pairOf(to) != board.pairs() && joins(from, to)) {
                    row.push_back(board.pairOf(to));
                }
            }
            std::ranges::sort(row);
            std::for_each(row.begin(), std::unique(row.begin(), row.end()),
                          [&](Node to) { folded_.next.add(to); });
            folded_.next.endRow();
            const Node opposite = board.opposite(from);
            folded_.mayStart.push_back(!folded_.isLoop &&
                                       joins(from, board.hasCentre() ? board.pairs() : opposite));
            folded_.mayEnd.push_back(!folded_.isLoop && joins(from, opposite));
        }
    }

    GraphTour findHalf(std::uint64_t variation, Effort& effort) && {
        if (folded_.isLoop && isBoundToMissTheOpposite()) {
            return {folded_.isWhole ? TourVerdict::None : TourVerdict::Undecided};
        }
        GraphTour tour = findGraphTour(folded_, variation, effort);
        if (tour.verdict == TourVerdict::Tour) {
            return unfolded(std::move(tour.nodes));
        }
        return {folded_.isWhole ? tour.verdict : TourVerdict::Undecided};
    }

private:
    bool joins(Node a, Node b) const {
        return board_.allows(HalfTurn::Repeats, a, b) && board_.allows(HalfTurn::Repeats, b, a);
    }

    /// Half a tour must lead from a square to its opposite. If every move changes colour, as on a chessboard,
    /// its number of moves may rule that out.
    bool isBoundToMissTheOpposite() const {
        const TourGraph& whole = board_.graph;
        const auto colourOf = [&](Node node) {
            return (whole.squares[node].x + whole.squares[node].y) % 2 != 0;
        };
        for (Node from = 0; from < whole.size(); ++from) {
            if (std::ranges::any_of(whole.next.of(from),
                                    [&](Node to) { return colourOf(to) == colourOf(from); })) {
                return false;
            }
        }
        return (colourOf(0) != colourOf(board_.opposite(0))) != (board_.pairs() % 2 == 1);
    }

    /// Chooses one square of each pair. A loop may come back to its own start and not to the opposite one.
    /// Then a move that could have gone to either square of a pair mends it, if there is one.
    GraphTour unfolded(std::vector<Node> half) const {
        if (turn_ == HalfTurn::Repeats) {
            half.push_back(half.front());
        }
        std::size_t choice = half.size();
        for (std::size_t place = 1; place < half.size(); ++place) {
            const Node opposite = board_.opposite(half[place]);
            if (joins(half[place - 1], opposite)) {
                choice = joins(half[place - 1], half[place]) ? place : choice;
                half[place] = opposite;
            }
        }
        if (turn_ == HalfTurn::Repeats) {
            if (half.back() == half.front()) {
                std::for_each(half.begin() + choice, half.end(),
                              [&](Node& node) { node = board_.opposite(node); });
            }
            if (half.back() == half.front()) {
                return {};
            }
            half.pop_back();
        }
        return {TourVerdict::Tour, std::move(half)};
    }

    const TurnedGraph& board_;
    HalfTurn turn_;
    TourGraph folded_;
};

class HalfSearch {
public:
    HalfSearch(const TurnedGraph& board, HalfTurn turn, Effort& effort)
        : board_(board), turn_(turn), effort_(effort), isUsed_(board.pairs() + 1) {
        isUsed_.back() = true; // the centre is in neither half
    }

    GraphTour run() && {
        for (Node start = 0; start < board_.graph.size(); ++start) {
            if ((turn_ == HalfTurn::Repeats ? start == 0 : board_.mayStart(start)) && finishesFrom(start)) {
                return {TourVerdict::Tour, std::move(half_)};
            }
        }
        return {effort_.isSpent() || !board_.graph.isWhole ? TourVerdict::Undecided : TourVerdict::None};
    }

private:
    bool isOpen(Node node) const { return !isUsed_[board_.pairOf(node)]; }

    bool finishesFrom(Node at) {
        const Adjacency& next = board_.graph.next;
        if (!isOpen(at) || !effort_.spend(8 * std::ssize(next.of(at)))) {
            return false;
        }
        half_.push_back(at);
        isUsed_[board_.pairOf(at)] = true;
        if (std::ssize(half_) == board_.pairs() &&
            (turn_ == HalfTurn::Repeats ? board_.allows(turn_, at, board_.opposite(half_.front()))
                                        : board_.mayEnd(at))) {
            return true;
        }
        // Warnsdorff's rule: the square with the fewest moves onward is tried first.
        std::vector<std::pair<std::ptrdiff_t, Node>> moves;
        for (const Node to : next.of(at)) {
            if (isOpen(to) && board_.allows(turn_, at, to)) {
                moves.emplace_back(
                    std::ranges::count_if(next.of(to), [this](Node node) { return isOpen(node); }), to);
            }
        }
        std::ranges::sort(moves);
        if (std::ranges::any_of(moves, [this](const auto& move) { return finishesFrom(move.second); })) {
            return true;
        }
        isUsed_[board_.pairOf(at)] = false;
        half_.pop_back();
        return false;
    }

    const TurnedGraph& board_;
    HalfTurn turn_;
    Effort& effort_;
    std::vector<bool> isUsed_;
    std::vector<Node> half_;
};

} // namespace

std::vector<Node> TurnedGraph::wholeTourOf(HalfTurn turn, std::vector<Node> half) const {
    for (Node place = 0; place < pairs(); ++place) {
        half.push_back(opposite(half[turn == HalfTurn::Repeats ? place : pairs() - 1 - place]));
    }
    if (hasCentre()) {
        half.push_back(pairs());
    }
    return half;
}

GraphTour findFoldedHalf(const TurnedGraph& board, HalfTurn turn, std::uint64_t variation, Effort& effort) {
    return board.pairs() >= 3 ? FoldedBoard(board, turn).findHalf(variation, effort) : GraphTour();
}

GraphTour searchEveryHalf(const TurnedGraph& board, HalfTurn turn, Effort& effort) {
    constexpr Node deepestSearch = 500;
    return board.pairs() <= deepestSearch ? HalfSearch(board, turn, effort).run() : GraphTour();
}

} // namespace linkleap::tours
