#pragma once

#include "solver/tours/frontier_plan.h"

namespace linkleap::tours {

/// What the links among the settled nodes mean for the rest, packed `Bits` to a slot. A node that ends a path
/// holds the slot of the other end, its mate. One with no link is its own mate. One with both links is
/// `full`, and so is a slot that is not in use.
template <std::size_t Words, int Bits>
class FrontierPattern {
public:
    static constexpr std::size_t words = Words;
    static constexpr Slot full = (1 << Bits) - 1;
    static constexpr int slotsToAWord = 64 / Bits;
    static constexpr int width = std::min<int>(Words * slotsToAWord, full);

    /// A set of slots, as the lowest bit of each.
    using Marks = std::array<std::uint64_t, Words>;

    static constexpr Marks marksOf(SlotSet set) {
        Marks marks{};
        for (Slot slot = 0; slot < width; ++slot) {
            marks[wordOf(slot)] |= (set >> slot & 1) << shiftOf(slot);
        }
        return marks;
    }

    /// Every slot is full.
    FrontierPattern() { words_.fill(~std::uint64_t{0}); }
    explicit FrontierPattern(const std::uint64_t* stored) {
        for (std::size_t word = 0; word < Words; ++word) {
            words_[word] = stored[word];
        }
    }
    void storeIn(std::uint64_t* stored) const {
        for (std::size_t word = 0; word < Words; ++word) {
            stored[word] = words_[word];
        }
    }

    Slot mateOf(Slot slot) const { return static_cast<Slot>(words_[wordOf(slot)] >> shiftOf(slot) & full); }
    void fill(Slot slot) { words_[wordOf(slot)] |= std::uint64_t{full} << shiftOf(slot); }
    void setMate(Slot slot, Slot mate) {
        fill(slot);
        words_[wordOf(slot)] ^= static_cast<std::uint64_t>(full ^ mate) << shiftOf(slot);
    }
    /// Gives the full slots the mates that `other` has there.
    void add(const FrontierPattern& other) {
        for (std::size_t word = 0; word < Words; ++word) {
            words_[word] &= other.words_[word];
        }
    }

    /// The slots that are not full. The bits between the marks mean nothing.
    Marks unfilled() const {
        Marks marks{};
        for (std::size_t word = 0; word < Words; ++word) {
            const std::uint64_t pairs = words_[word] & words_[word] >> 1;
            marks[word] = ~(pairs & pairs >> 2 & pairs >> (Bits - 2));
        }
        return marks;
    }

    std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words_) {
            mixed = (mixed ^ word) * 0x9E3779B97F4A7C15U;
            mixed ^= mixed >> 32;
        }
        return mixed * 0xBF58476D1CE4E5B9U;
    }

    friend bool operator==(const FrontierPattern& a, const FrontierPattern& b) {
        std::uint64_t difference = 0; // std::array would call memcmp
        for (std::size_t word = 0; word < Words; ++word) {
            difference |= a.words_[word] ^ b.words_[word];
        }
        return difference == 0;
    }

private:
    static constexpr std::size_t wordOf(Slot slot) {
        return Words == 1 ? 0 : static_cast<unsigned>(slot) / slotsToAWord;
    }
    static constexpr unsigned shiftOf(Slot slot) {
        return (Words == 1 ? slot : static_cast<unsigned>(slot) % slotsToAWord) * Bits;
    }

    std::array<std::uint64_t, Words> words_;
};

} // namespace linkleap::tours
