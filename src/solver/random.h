#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <utility>

namespace linkleap {

/// A seeded generator (Steele, Lea and Flood's SplitMix64). The standard distributions differ between
/// platforms, and a seed must mean the same everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31);
    }

    /// From 0 to count - 1, for a count from 1 to 2^32.
    template <class Integer>
    constexpr Integer below(Integer count) {
        return static_cast<Integer>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// From low to high, both included.
    constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
    }

    template <class Range>
    constexpr auto pick(const Range& items) {
        return items[below(std::size(items))];
    }

    template <class Range>
    constexpr void shuffle(Range&& items) {
        for (auto left = std::size(items); left > 1; --left) {
            std::ranges::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace linkleap
