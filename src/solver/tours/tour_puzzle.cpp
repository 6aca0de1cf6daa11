#include "solver/tours/tour_puzzle.h"

#include "solver/moves.h"
#include "solver/random.h"

#include <array>
#include <bit>
#include <functional>
#include <numeric>

namespace linkleap {
namespace {

/// Squares, each by its place in the known tour.
class SquareSet {
public:
    static SquareSet only(std::size_t square) { return SquareSet().toggled(square); }

    SquareSet toggled(std::size_t square) const {
        SquareSet set = *this;
        set.words_[square / 64] ^= std::uint64_t{1} << square % 64;
        return set;
    }
    int size() const {
        return std::accumulate(words_.begin(), words_.end(), 0, [](int sum, std::uint64_t word) {
            return word == 0 ? sum : sum + std::popcount(word);
        });
    }
    template <class Visit>
    void forEach(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t left = words_[word]; left != 0; left &= left - 1) {
                visit(64 * word + std::countr_zero(left));
            }
        }
    }

    SquareSet operator&(const SquareSet& other) const { return combined(other, std::bit_and()); }
    SquareSet operator|(const SquareSet& other) const { return combined(other, std::bit_or()); }
    SquareSet without(const SquareSet& other) const { return combined(*this & other, std::bit_xor()); }
    friend bool operator==(const SquareSet&, const SquareSet&) = default;

private:
    template <class Operation>
    SquareSet combined(SquareSet other, Operation operation) const {
        std::ranges::transform(words_, other.words_, other.words_.begin(), operation);
        return other;
    }

    std::array<std::uint64_t, mostPuzzleSquares / 64> words_{};
};

/// Solves as a person would: it keeps the squares that each number may have, draws what follows, and guesses
/// where the choice is smallest.
class NumberingSearch {
public:
    /// For each number, its squares.
    using Choices = std::vector<SquareSet>;

    NumberingSearch(const Piece& piece, const Terrain& terrain, const std::vector<Point>& path)
        : next_(path.size()), previous_(path.size()) {
        const TerrainMoves moves(piece, terrain);
        for (std::size_t from = 0; from < path.size(); ++from) {
            all_ = all_.toggled(from);
            for (const Point landing : moves.landingsFrom(path[from])) {
                const std::size_t to = std::ranges::find(path, landing) - path.begin();
                next_[from] = next_[from].toggled(to);
                previous_[to] = previous_[to].toggled(from);
            }
        }
    }

    const SquareSet& all() const { return all_; }

    /// True also if the effort runs out.
    bool mayHaveSolution(Choices choices, Effort& effort) const {
        if (!drawConclusions(choices, effort)) {
            return false;
        }
        const auto tightest = std::ranges::min_element(choices, {}, [](const SquareSet& squares) {
            const int size = squares.size();
            return size > 1 ? size : std::numeric_limits<int>::max();
        });
        const SquareSet squares = *tightest;
        bool found = squares.size() == 1;
        squares.forEach([&](std::size_t square) {
            *tightest = SquareSet::only(square);
            found = found || effort.isSpent() || mayHaveSolution(choices, effort);
        });
        return found;
    }

private:
    static SquareSet oneMoveFrom(const SquareSet& squares, const Choices& moves, std::int64_t& work) {
        SquareSet reached;
        squares.forEach([&](std::size_t square) {
            reached = reached | moves[square];
            ++work;
        });
        return reached;
    }

    /// False if some number has no square, or some square no number.
    bool drawConclusions(Choices& choices, Effort& effort) const {
        for (Choices before; before != choices;) {
            before = choices;
            std::int64_t work = 8 * std::ssize(choices);
            for (std::size_t number = 1; number < choices.size(); ++number) {
                choices[number] = choices[number] & oneMoveFrom(choices[number - 1], next_, work);
            }
            for (std::size_t number = choices.size() - 1; number > 0; --number) {
                choices[number - 1] = choices[number - 1] & oneMoveFrom(choices[number], previous_, work);
            }
            effort.spend(work / 4);
            if (!giveEachSquareOneNumber(choices)) {
                return false;
            }
        }
        return true;
    }

    bool giveEachSquareOneNumber(Choices& choices) const {
        SquareSet taken;
        SquareSet wanted;
        SquareSet wantedTwice;
        for (const SquareSet& squares : choices) {
            if (squares.size() <= 1) {
                if (squares.without(taken) == SquareSet()) {
                    return false;
                }
                taken = taken | squares;
            }
            wantedTwice = wantedTwice | (wanted & squares);
            wanted = wanted | squares;
        }
        for (SquareSet& squares : choices) {
            const SquareSet own = squares.without(wantedTwice);
            if (own.size() > 1) {
                return false;
            }
            squares = own != SquareSet() ? own : squares.size() > 1 ? squares.without(taken) : squares;
        }
        return wanted == all_;
    }

    Choices next_;
    Choices previous_;
    SquareSet all_;
};

} // namespace

std::vector<bool> chooseGivens(const Piece& piece, const Terrain& terrain, const std::vector<Point>& path,
                               std::size_t fewest, std::uint64_t seed, Effort& effort) {
    const NumberingSearch search(piece, terrain, path);
    NumberingSearch::Choices choices;
    std::vector<std::size_t> inner;
    for (std::size_t place = 0; place < path.size(); ++place) {
        choices.push_back(SquareSet::only(place));
        if (place > 0 && place + 1 < path.size()) {
            inner.push_back(place);
        }
    }
    Random(seed).shuffle(inner);
    std::vector<bool> isGiven(path.size(), true);
    std::size_t givens = path.size();
    for (auto place = inner.begin(); place != inner.end() && givens > fewest && !effort.isSpent(); ++place) {
        // There is one solution with this number, so a second must have the number elsewhere.
        choices[*place] = search.all().toggled(*place);
        Effort trying(effort, Effort::oneSecond / 60);
        isGiven[*place] = search.mayHaveSolution(choices, trying);
        choices[*place] = isGiven[*place] ? SquareSet::only(*place) : search.all();
        givens -= isGiven[*place] ? 0 : 1;
    }
    return isGiven;
}

} // namespace linkleap
