#include "linkup/solve/position/lost_positions.h"

#include "solver/random.h"

#include <algorithm>
#include <new>

namespace linkleap {
namespace {

bool isVacant(LostPositions::Key slot) {
    return std::ranges::all_of(slot, [](std::uint64_t word) { return word == 0; });
}

} // namespace

LostPositions::LostPositions(std::size_t keyWords)
    : keyWords_(keyWords), mostBuckets_(mostBytes / sizeof(std::uint64_t) / slotsInBucket / keyWords) {
    resize(std::max<std::size_t>(1, mostBuckets_ >> 12));
}

std::uint64_t* LostPositions::bucketOf(Key key) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) {
        hash = Random(hash ^ word).next();
    }
    return words_.get() + Random(hash).below(buckets_) * slotsInBucket * keyWords_;
}

bool LostPositions::contains(Key key) const {
    const std::uint64_t* slot = bucketOf(key);
    for (std::size_t tried = 0; tried < slotsInBucket; ++tried, slot += keyWords_) {
        if (std::equal(key.begin(), key.end(), slot,
                       [](std::uint64_t a, std::uint64_t b) { return a == b; })) {
            return true;
        }
    }
    return false;
}

void LostPositions::insert(Key key) {
    if (++inserted_ > buckets_ * slotsInBucket / 2 && buckets_ * 2 <= mostBuckets_) {
        resize(std::min(buckets_ * 16, mostBuckets_));
    }
    store(key);
}

// The newest goes first in its bucket, and the oldest drops out.
void LostPositions::store(Key key) {
    std::uint64_t* bucket = bucketOf(key);
    std::copy_backward(bucket, bucket + (slotsInBucket - 1) * keyWords_, bucket + slotsInBucket * keyWords_);
    std::ranges::copy(key, bucket);
}

void LostPositions::resize(std::size_t buckets) {
    // calloc takes fresh pages only as they are touched. Clearing them all would hold up a cancellation.
    Words fresh(
        static_cast<std::uint64_t*>(std::calloc(buckets * slotsInBucket * keyWords_, sizeof(std::uint64_t))));
    if (!fresh) {
        throw std::bad_alloc();
    }
    const Words old = std::exchange(words_, std::move(fresh));
    const std::size_t oldSlots = std::exchange(buckets_, buckets) * slotsInBucket;
    // Copying a large table would hold one up too, so its positions are forgotten. That loses little, as the
    // new table is up to sixteen times its size.
    if (oldSlots * keyWords_ * sizeof(std::uint64_t) > (std::size_t{1} << 20)) {
        return;
    }
    for (std::size_t slot = 0; slot < oldSlots; ++slot) {
        if (const Key key(old.get() + slot * keyWords_, keyWords_); !isVacant(key)) {
            store(key);
        }
    }
}

} // namespace linkleap
