#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace linkleap {

/// The positions that a search has proved lost. Whole keys are kept and not just hashes, so a hit is a
/// proof. When full it forgets some, which costs time and never truth.
class LostPositions {
public:
    /// Not all zero, and always of the length given at construction.
    using Key = std::span<const std::uint64_t>;

    explicit LostPositions(std::size_t keyWords);

    bool contains(Key key) const;
    void insert(Key key);

private:
    struct Free {
        void operator()(std::uint64_t* words) const { std::free(words); }
    };
    using Words = std::unique_ptr<std::uint64_t, Free>;

    static constexpr std::size_t slotsInBucket = 4;
    static constexpr std::size_t mostBytes = std::size_t{96} << 20;

    std::uint64_t* bucketOf(Key key) const;
    void store(Key key);
    void resize(std::size_t buckets);

    std::size_t keyWords_;
    std::size_t mostBuckets_;
    std::size_t buckets_ = 0;
    std::size_t inserted_ = 0;
    Words words_;
};

} // namespace linkleap
