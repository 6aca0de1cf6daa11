#include "solver/tours/frontier_counter.h"

#include "solver/tours/frontier_pattern.h"
#include "solver/tours/record_piles.h"

#include <bit>
#include <utility>

namespace linkleap::tours {
namespace {

/// A record is a pattern, and then its count in as many words as the step needs, the lowest first.
///
/// One table of all the patterns would miss the processor's cache at each look-up. So a step deals its
/// records onto piles by their hashes, and the next merges each pile in a table that is small.
template <class Pattern>
class FrontierCounter {
public:
    FrontierCounter(std::size_t mostBytes, Effort& effort) : effort_(effort), pool_(mostBytes) {}

    TourCount along(const FrontierPlan& plan) && {
        std::uint64_t* first = next_.add(0);
        patternOf(plan.start).storeIn(first);
        first[Pattern::words] = 1;
        for (const FrontierStep& step : plan.steps) {
            RecordPiles piles = begin(step);
            for (std::size_t pile = 0; pile < piles.size(); ++pile) {
                if (!effort_.spend(workToARecord *
                                   static_cast<std::int64_t>(piles.recordsIn(pile) * piles.recordWords()))) {
                    return {TourCount::Kind::OutOfTime};
                }
                // Most counts fit a word, and the loops over their words then fall away.
                next_.recordWords() == Pattern::words + 1 ? settlePile<1>(piles, pile, step)
                                                          : settlePile<0>(piles, pile, step);
            }
        }
        return {TourCount::Kind::Exact, std::move(loops_)};
    }

private:
    using Marks = typename Pattern::Marks;

    static constexpr std::int64_t workToARecord = 1;
    static constexpr std::size_t recordsToAPile = 1 << 14;
    static constexpr std::size_t mostPiles = 1 << 12;

    /// A FrontierStep::Check, as marks.
    struct Check {
        Marks neighbours;
        Slot slot;
        /// For each value of the slot, how many of the neighbours must not be full.
        std::array<std::int8_t, Pattern::full + 1> wanted;
    };

    static Pattern patternOf(std::span<const FrontierStep::Arrival> arrivals) {
        Pattern pattern;
        for (const auto [slot, mate] : arrivals) {
            pattern.setMate(slot, mate);
        }
        return pattern;
    }

    /// Gives the piles to read, and makes ready those to write.
    RecordPiles begin(const FrontierStep& step) {
        arrivals_ = patternOf(step.arrivals);
        checks_.clear();
        for (const FrontierStep::Check& check : step.checks) {
            Check& made =
                checks_.emplace_back(Check{Pattern::marksOf(check.neighbours), check.slot.value_or(0), {}});
            for (Slot mate = 0; mate <= Pattern::full; ++mate) {
                const int lacking = !check.slot || mate == check.slot ? 2 : mate == Pattern::full ? 0 : 1;
                made.wanted[mate] = static_cast<std::int8_t>(lacking - check.sureLinks);
            }
        }
        std::size_t records = 0;
        for (std::size_t pile = 0; pile < next_.size(); ++pile) {
            records += next_.recordsIn(pile);
        }
        // No merged count can pass the sum of them all, so that decides when they need another word.
        const bool widens = std::exchange(topWordSum_, 0) + static_cast<double>(records) > 0x1p63;
        const std::size_t piles = std::min(std::bit_ceil(records / recordsToAPile), mostPiles);
        return std::exchange(next_, RecordPiles(pool_, piles, next_.recordWords() + (widens ? 1 : 0)));
    }

    template <class Element>
    void makeRoom(std::vector<Element>& buffer, std::size_t size) {
        if (size > buffer.size()) {
            pool_.charge((size - buffer.size()) * sizeof(Element));
            buffer = std::vector<Element>();
            buffer.resize(size);
        }
    }

    /// `CountWords` is 0 if it is not known beforehand.
    template <std::size_t CountWords>
    void settlePile(RecordPiles& piles, std::size_t pile, const FrontierStep& step) {
        const std::size_t length = CountWords > 0 ? Pattern::words + CountWords : next_.recordWords();
        for (auto left = merge<CountWords>(piles, pile); !left.empty(); left = left.subspan(length)) {
            const auto count = left.subspan(Pattern::words, length - Pattern::words);
            int made = 0;
            settle(Pattern(left.data()), step, count, [&](const Pattern& pattern) {
                std::uint64_t* record = next_.add(pattern.hash() >> 20 & (next_.size() - 1));
                pattern.storeIn(record);
                for (std::size_t word = 0; word < count.size(); ++word) {
                    record[Pattern::words + word] = count[word];
                }
                ++made;
            });
            topWordSum_ += made * static_cast<double>(count.back());
        }
    }

    /// The pile's records, with each pattern once. Their counts are as long as those to be written.
    template <std::size_t CountWords>
    std::span<const std::uint64_t> merge(RecordPiles& piles, std::size_t pile) {
        const std::size_t readLength = CountWords > 0 ? Pattern::words + CountWords : piles.recordWords();
        const std::size_t length = CountWords > 0 ? readLength : next_.recordWords();
        const std::size_t places = std::bit_ceil(4 * piles.recordsIn(pile) + 2);
        makeRoom(merged_, (piles.recordsIn(pile) + 1) * length);
        makeRoom(table_, places);
        std::fill_n(table_.begin(), places, 0);
        const int shift = std::countl_zero(std::uint64_t{places}) + 1;
        std::uint64_t* const records = merged_.data();
        std::uint32_t end = 1; // a table's 0 is a free place
        piles.drain(pile, [&](std::span<const std::uint64_t> block) {
            for (; !block.empty(); block = block.subspan(readLength)) {
                const Pattern pattern(block.data());
                std::size_t place = pattern.hash() >> shift;
                while (table_[place] != 0 && Pattern(records + table_[place] * length) != pattern) {
                    place = (place + 1) & (places - 1);
                }
                const bool isNew = table_[place] == 0;
                table_[place] = isNew ? end++ : table_[place];
                std::uint64_t* record = records + table_[place] * length;
                pattern.storeIn(record);
                std::uint64_t carry = 0;
                for (std::size_t word = Pattern::words; word < length; ++word) {
                    const std::uint64_t more = carry + (word < readLength ? block[word] : 0);
                    record[word] = (isNew ? 0 : record[word]) + more;
                    carry = more < carry || record[word] < more ? 1 : 0;
                }
            }
        });
        return {records + length, records + end * length};
    }

    bool leavesEnoughNeighbours(const Pattern& pattern) const {
        const Marks unfilled = pattern.unfilled();
        bool isShort = false;
        for (const Check& check : checks_) {
            int open = 0; // exact up to two
            for (std::size_t word = 0; word < Pattern::words; ++word) {
                const std::uint64_t marks = unfilled[word] & check.neighbours[word];
                open += (marks != 0 ? 1 : 0) + ((marks & (marks - 1)) != 0 ? 1 : 0);
            }
            isShort |= open < check.wanted[pattern.mateOf(check.slot)];
        }
        return !isShort;
    }

    /// Gives the step's node the links that it lacks, in every way, and passes on each pattern that results.
    template <class Keep>
    void settle(Pattern pattern, const FrontierStep& step, std::span<const std::uint64_t> count, Keep keep) {
        const Slot mate = pattern.mateOf(step.slot);
        pattern.fill(step.slot);
        pattern.add(arrivals_);
        // Links the far end of a path, which has lost its other end to the node, to a neighbour.
        const auto extend = [&](Pattern next, Slot end, Slot neighbour) {
            const Slot farEnd = next.mateOf(neighbour);
            next.fill(neighbour);
            if (neighbour == end) {
                if (step.mayClose && next == Pattern()) {
                    loops_ += BigCount(count);
                }
            } else if (farEnd != Pattern::full) {
                next.setMate(end, farEnd);
                next.setMate(farEnd, end);
                if (leavesEnoughNeighbours(next)) {
                    keep(next);
                }
            }
        };
        const std::span<const Slot> neighbours = step.neighbours;
        if (mate == Pattern::full) {
            if (leavesEnoughNeighbours(pattern)) {
                keep(pattern);
            }
        } else if (mate != step.slot) {
            for (const Slot neighbour : neighbours) {
                extend(pattern, mate, neighbour);
            }
        } else {
            for (std::size_t one = 0; one + 1 < neighbours.size(); ++one) {
                if (const Slot end = pattern.mateOf(neighbours[one]); end != Pattern::full) {
                    Pattern half = pattern;
                    half.fill(neighbours[one]);
                    for (const Slot other : neighbours.subspan(one + 1)) {
                        extend(half, end, other);
                    }
                }
            }
        }
    }

    Effort& effort_;
    BlockPool pool_;
    RecordPiles next_{pool_, 1, Pattern::words + 1};
    double topWordSum_ = 0;
    Pattern arrivals_;
    std::vector<Check> checks_;
    /// A pile's merged records, and a hash table of their numbers.
    std::vector<std::uint64_t> merged_;
    std::vector<std::uint32_t> table_;
    BigCount loops_;
};

/// By the first kind of pattern that has enough slots.
template <class Pattern, class... Wider>
TourCount countWith(const FrontierPlan& plan, std::size_t mostBytes, Effort& effort) {
    if constexpr (sizeof...(Wider) == 0) {
        static_assert(Pattern::width == widestFrontier);
    } else if (plan.width > Pattern::width) {
        return countWith<Wider...>(plan, mostBytes, effort);
    }
    return FrontierCounter<Pattern>(mostBytes, effort).along(plan);
}

} // namespace

TourCount countByFrontier(const FrontierPlan& plan, std::size_t mostBytes, Effort& effort) {
    try {
        return countWith<FrontierPattern<1, 4>, FrontierPattern<2, 5>, FrontierPattern<6, 6>>(plan, mostBytes,
                                                                                              effort);
    } catch (const std::bad_alloc&) {
        return {TourCount::Kind::OutOfMemory};
    }
}

} // namespace linkleap::tours
