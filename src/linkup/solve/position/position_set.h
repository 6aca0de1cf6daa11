#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linkleap {

/// Different positions, each named by its tiles gone, in the order in which they were added.
class PositionSet {
public:
    using Key = std::span<const std::uint64_t>;

    explicit PositionSet(std::size_t keyWords) : keyWords_(keyWords) {}

    static std::uint64_t hashOf(Key key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32;
        }
        return hash * 0xBF58476D1CE4E5B9U;
    }

    /// False if it was there already.
    bool insert(Key key);
    void clear();

    std::size_t size() const { return size_; }
    Key operator[](std::size_t index) const { return Key(words_).subspan(index * keyWords_, keyWords_); }
    std::size_t bytes() const { return std::span(words_).size_bytes() + std::span(slots_).size_bytes(); }

private:
    std::uint32_t& slotOf(Key key);

    std::size_t keyWords_;
    std::size_t size_ = 0;
    std::vector<std::uint64_t> words_;
    std::vector<std::uint32_t> slots_; // a hash table of each key's index plus one, at most half full
};

} // namespace linkleap
