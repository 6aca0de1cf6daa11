#pragma once

#include "linkup/rules/board.h"
#include "linkup/solve/piece_links.h"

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

    /// A spot and all that one move of a rook reaches from it. It holds until the grid changes.
    struct Reach {
        Spot spot;
        Span across;
        Span along;
        /// A bit for each position of those spans, where every line fits in one word.
        std::uint64_t acrossBits;
        std::uint64_t alongBits;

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

    // This and `links` are the searches' inner loop. In joined sources GCC stops inlining them unless told.
    [[gnu::always_inline]] Reach reachOf(Spot spot) const {
        if (isSmall_) {
            const auto [across, acrossBits] = rows_.sightInWord(spot.y, spot.x);
            const auto [along, alongBits] = columns_.sightInWord(spot.x, spot.y);
            return {spot, across, along, acrossBits, alongBits};
        }
        return {spot, rows_.spanAround(spot.y, spot.x), columns_.spanAround(spot.x, spot.y), 0, 0};
    }

    /// Whether a link within the segment limit joins the two spots. Either may be blocked or open.
    [[gnu::always_inline]] bool links(const Reach& a, const Reach& b) {
        ++work_;
        if (!hasQuickTest_) {
            return linksInFull(a, b);
        }
        // A link's middle segment must get past the first and the last line between the two tiles. Most
        // pairs fail that test, which takes no branch.
        const std::uint64_t across = rows_.openAtBothEnds(a.acrossBits & b.acrossBits, a.spot.y, b.spot.y);
        const std::uint64_t along = columns_.openAtBothEnds(a.alongBits & b.alongBits, a.spot.x, b.spot.x);
        if ((across | along) == 0) {
            return false;
        }
        return segments_ < 3 ? linksInFull(a, b)
                             : (rows_.openThroughout(across, a.spot.y, b.spot.y) |
                                columns_.openThroughout(along, a.spot.x, b.spot.x)) != 0;
    }
    bool links(Spot a, Spot b) { return links(reachOf(a), reachOf(b)); }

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
            : count_(count), words_(static_cast<std::size_t>(count) * (length / 64 + 1)) {}

        std::uint64_t word(int line, int index) const { return words_[index * count_ + line]; }
        void toggle(int line, int at) { words_[(at >> 6) * count_ + line] ^= std::uint64_t{1} << (at & 63); }

        /// As `spanAround`, for lines of one word, and with a bit for each position.
        std::pair<Span, std::uint64_t> sightInWord(int line, int at) const {
            const std::uint64_t below = (std::uint64_t{1} << at) - 1;
            const std::uint64_t above = (words_[line] & (~below << 1)) | std::uint64_t{1} << 63;
            const auto low = static_cast<std::int16_t>(std::bit_width((words_[line] & below) | 1));
            return {{low, static_cast<std::int16_t>(std::countr_zero(above) - 1)},
                    (above & -above) - (std::uint64_t{1} << low)};
        }

        /// Those of the positions that are open on the first and the last line strictly between two lines.
        /// For lines of one word.
        std::uint64_t openAtBothEnds(std::uint64_t positions, int lineA, int lineB) const {
            const int first = std::min(lineA, lineB) + 1;
            const int last = std::max(lineA, lineB) - 1;
            const std::uint64_t ifAnyBetween = -static_cast<std::uint64_t>(first <= last);
            return positions & ~((words_[first] | words_[last]) & ifAnyBetween);
        }

        /// Those of the positions that are open on every line strictly between two lines, given that they are
        /// `openAtBothEnds`.
        std::uint64_t openThroughout(std::uint64_t positions, int lineA, int lineB) const {
            const int last = std::max(lineA, lineB) - 1;
            for (int line = std::min(lineA, lineB) + 2; line < last && positions != 0; ++line) {
                positions &= ~words_[line];
            }
            return positions;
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
        int count_;
        std::vector<std::uint64_t> words_;
    };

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
