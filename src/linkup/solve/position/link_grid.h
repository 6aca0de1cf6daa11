#pragma once

#include "linkup/rules/board.h"
#include "linkup/solve/position/piece_links.h"

#include <array>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

namespace linkleap {

/// Which cells are blocked, as bit sets of rows and of columns: the fast yes-or-no link test behind the
/// dealer and the board solver. It agrees with `findLink`, which also gives the line. The bit sets serve
/// the rook, and it hands any other piece to PieceLinks.
class LinkGrid {
public:
    /// A cell, one further along each axis than on the board. Line 0 and the last line are always
    /// blocked, so that every scan ends.
    struct Spot {
        std::int16_t x;
        std::int16_t y;

        static constexpr Spot of(Point cell) {
            return {static_cast<std::int16_t>(cell.x + 1), static_cast<std::int16_t>(cell.y + 1)};
        }
        constexpr Point cell() const { return {x - 1, y - 1}; }
        friend constexpr bool operator==(Spot, Spot) = default;
    };

    /// The positions along a line that are open on either side of a spot, with the spot, blocked or not.
    struct Span {
        std::int16_t low;
        std::int16_t high;
    };

    /// A bit for each position of a spot's two spans, where every line fits in one word.
    struct Sight {
        std::uint64_t across;
        std::uint64_t along;
    };

    /// The first and the last line strictly between two spots. With none between, both are a spare line
    /// that is all open.
    struct Between {
        std::uint8_t first;
        std::uint8_t last;
    };
    struct Gap {
        Between rows;
        Between columns;
    };

    /// A spot and all that one move of a rook reaches from it. It holds until the grid changes.
    struct Reach {
        Spot spot;
        Span across;
        Span along;
        Sight sight;

        bool isShutIn() const { return across.low == across.high && along.low == along.high; }
    };

    explicit LinkGrid(const Board& board);

    /// Blocks an open spot, or opens a blocked one.
    void toggle(Spot spot) {
        rows_.toggle(spot.y, spot.x);
        columns_.toggle(spot.x, spot.y);
        floodSource_ = {};
        if (piece_) [[unlikely]] {
            piece_->toggle(spot.cell());
        }
    }

    /// The rules' `linksByRook`. Otherwise a Reach says nothing but its spot.
    bool isForRook() const { return !piece_; }

    /// As `Reach::isShutIn`, but quicker. Under the rook, such a tile links only to one that it touches.
    bool isShutIn(Spot spot) const {
        constexpr std::uint64_t eitherSide = 0b101;
        return isSmall_ ? (rows_.word(spot.y, 0) >> (spot.x - 1) & columns_.word(spot.x, 0) >> (spot.y - 1) &
                           eitherSide) == eitherSide
                        : reachOf(spot).isShutIn();
    }

    // This and `links` are the searches' inner loop. In joined sources GCC stops inlining them unless told.
    [[gnu::always_inline]] Reach reachOf(Spot spot) const {
        if (isSmall_) {
            const Sight sight = sightOf(spot);
            return {spot, spanOf(sight.across), spanOf(sight.along), sight};
        }
        return {spot, rows_.spanAround(spot.y, spot.x), columns_.spanAround(spot.x, spot.y), {}};
    }

    /// Whether a link within the segment limit joins the two spots. Either may be blocked or open.
    [[gnu::always_inline]] bool links(const Reach& a, const Reach& b) {
        ++work_;
        if (linksBySight()) {
            return linksInThree(a.sight, b.sight, gapBetween(a.spot, b.spot));
        }
        return (!hasQuickTest_ || mayLink(a.sight, b.sight, gapBetween(a.spot, b.spot))) && linksInFull(a, b);
    }
    bool links(Spot a, Spot b) { return links(reachOf(a), reachOf(b)); }

    /// Whether these three do all that `reachOf` and `links` do: for a rook with three segments, on a board
    /// whose lines fit in one word. Where tiles stay put, a pair's Gap need be found only once.
    /// They count no work.
    bool linksBySight() const { return linksBySight_; }
    [[gnu::always_inline]] Sight sightOf(Spot spot) const {
        return {rows_.sightAround(spot.y, spot.x), columns_.sightAround(spot.x, spot.y)};
    }
    [[gnu::always_inline]] Gap gapBetween(Spot a, Spot b) const {
        return {rows_.between(a.y, b.y), columns_.between(a.x, b.x)};
    }
    [[gnu::always_inline]] bool linksInThree(Sight a, Sight b, Gap gap) const {
        return mayLink(a, b, gap) && (rows_.isOpenThroughout(a.across & b.across, gap.rows) ||
                                      columns_.isOpenThroughout(a.along & b.along, gap.columns));
    }

    std::size_t spotCount() const { return static_cast<std::size_t>(width_) * height_; }
    std::size_t indexOf(Spot spot) const { return static_cast<std::size_t>(spot.y) * width_ + spot.x; }

    /// The work done since the last call, in Effort's units.
    std::int64_t takeWork() { return std::exchange(work_, 0); }

private:
    /// Parallel lines of bits, set where blocked. Stored word by word, so that the lines' first words
    /// lie side by side.
    class Lines {
    public:
        Lines(int count, int length)
            : count_(count), words_(static_cast<std::size_t>(count) * (length / 64 + 1) + 1) {}

        std::uint64_t word(int line, int index) const { return words_[index * count_ + line]; }
        void toggle(int line, int at) { words_[(at >> 6) * count_ + line] ^= std::uint64_t{1} << (at & 63); }

        // These four are for lines of one word.

        /// As `spanAround`, with a bit for each position.
        [[gnu::always_inline]] std::uint64_t sightAround(int line, int at) const {
            const std::uint64_t blocked = words_[line];
            const std::uint64_t firstAbove = blocked & (upTo[at] - blocked);
            const std::size_t lastBelow = 63 ^ std::countl_zero((blocked & upTo[at - std::ptrdiff_t{1}]) | 1);
            return firstAbove - 1 - upTo[lastBelow];
        }

        [[gnu::always_inline]] Between between(int lineA, int lineB) const {
            const int first = std::min(lineA, lineB) + 1;
            const int last = std::max(lineA, lineB) - 1;
            return {static_cast<std::uint8_t>(first <= last ? first : count_),
                    static_cast<std::uint8_t>(first <= last ? last : count_)};
        }

        std::uint64_t openAtBothEnds(std::uint64_t positions, Between lines) const {
            return positions & ~(words_[lines.first] | words_[lines.last]);
        }

        /// Whether one of the positions is open on all the lines.
        bool isOpenThroughout(std::uint64_t positions, Between lines) const {
            positions = openAtBothEnds(positions, lines);
            for (int line = lines.first + 1; line < lines.last && positions != 0; ++line) {
                positions &= ~words_[line];
            }
            return positions != 0;
        }

        Span spanAround(int line, int at) const {
            const std::uint64_t below = (std::uint64_t{1} << (at & 63)) - 1;
            int lowWord = at >> 6;
            int highWord = lowWord;
            std::uint64_t lowBits = word(line, lowWord) & below;
            std::uint64_t highBits = word(line, highWord) & (~below << 1);
            while (lowBits == 0) {
                lowBits = word(line, --lowWord);
            }
            while (highBits == 0) {
                highBits = word(line, ++highWord);
            }
            return {static_cast<std::int16_t>(lowWord * 64 + 64 - std::countl_zero(lowBits)),
                    static_cast<std::int16_t>(highWord * 64 + std::countr_zero(highBits) - 1)};
        }

        /// Whether some position from `low` to `high` is open on every line strictly between two lines.
        bool hasCorridor(int low, int high, int lineA, int lineB) const {
            const int first = std::min(lineA, lineB) + 1;
            const int end = std::max(lineA, lineB);
            std::uint64_t open = ~std::uint64_t{0} << (low & 63);
            for (int index = low >> 6; index <= high >> 6; ++index, open = ~std::uint64_t{0}) {
                if (index == high >> 6) {
                    open &= ~std::uint64_t{0} >> (63 - (high & 63));
                }
                for (int line = first; line < end && open != 0; ++line) {
                    open &= ~word(line, index);
                }
                if (open != 0) {
                    return true;
                }
            }
            return false;
        }

    private:
        /// The bits up to and including each position. Looking them up is quicker than shifting.
        static constexpr std::array<std::uint64_t, 64> upTo = [] {
            std::array<std::uint64_t, 64> masks{};
            for (int at = 0; at < 64; ++at) {
                masks[at] = (std::uint64_t{2} << at) - 1;
            }
            return masks;
        }();

        int count_;
        std::vector<std::uint64_t> words_;
    };

    static Span spanOf(std::uint64_t sight) {
        return {static_cast<std::int16_t>(std::countr_zero(sight | std::uint64_t{1} << 63)),
                static_cast<std::int16_t>(63 - std::countl_zero(sight | 1))};
    }

    /// A link's middle segment must get past the first and the last line between the two tiles. Most pairs
    /// fail that test, which takes no branch.
    [[gnu::always_inline]] bool mayLink(Sight a, Sight b, Gap gap) const {
        return (rows_.openAtBothEnds(a.across & b.across, gap.rows) |
                columns_.openAtBothEnds(a.along & b.along, gap.columns)) != 0;
    }

    /// Whether there is a link shaped like a Z or a U: along a's line, across the lines between, and along
    /// b's line. With first and last segments of no length it is an L or straight, so trying this on rows and
    /// on columns covers every link of up to three segments.
    bool bridges(const Lines& lines, Span a, Span b, int atA, int atB, int lineA, int lineB) const {
        const int low = std::max(a.low, b.low);
        const int high = std::min(a.high, b.high);
        if (low > high) {
            return false;
        }
        if (segments_ >= 3) {
            return lines.hasCorridor(low, high, lineA, lineB);
        }
        const auto crossesAt = [&](int at) {
            return low <= at && at <= high && lines.hasCorridor(at, at, lineA, lineB);
        };
        return segments_ == 2 ? crossesAt(atA) || crossesAt(atB) : atA == atB && crossesAt(atA);
    }

    /// A span together with the row or column that it is on: one segment of a flood.
    struct Stretch {
        Span span;
        std::int16_t line;
        bool isRow;
    };

    bool linksInFull(const Reach& a, const Reach& b);
    bool floods(const Reach& a, const Reach& b);
    void flood(const Reach& source);
    std::uint32_t& floodMark(const Stretch& stretch);

    int width_;
    int height_;
    int segments_;
    bool isSmall_; // every line fits in one word
    bool hasQuickTest_;
    bool linksBySight_;
    Lines rows_;
    Lines columns_;
    std::unique_ptr<PieceLinks> piece_;
    std::int64_t work_ = 0;

    // The last flood is kept, as a tile is tested against each of its twins in turn.
    Spot floodSource_{};
    std::uint32_t floodNumber_ = 0;
    std::vector<std::uint32_t> floodedStretches_; // by first spot and axis
    std::vector<std::uint32_t> floodedSpots_;
    std::vector<Stretch> floodQueue_;
};

} // namespace linkleap
