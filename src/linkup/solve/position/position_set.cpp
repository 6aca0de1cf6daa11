#include "linkup/solve/position/position_set.h"

#include <algorithm>

namespace linkleap {

bool PositionSet::insert(Key key) {
    if (2 * size_ >= slots_.size()) {
        slots_.assign(std::max<std::size_t>(64, 2 * slots_.size()), 0);
        for (std::uint32_t index = 0; index < size_; ++index) {
            slotOf((*this)[index]) = index + 1;
        }
    }
    std::uint32_t& slot = slotOf(key);
    if (slot != 0) {
        return false;
    }
    slot = static_cast<std::uint32_t>(++size_);
    words_.insert(words_.end(), key.begin(), key.end());
    return true;
}

void PositionSet::clear() {
    size_ = 0;
    words_.clear();
    std::ranges::fill(slots_, 0);
}

/// The slot that holds the key, or else the empty one where it would go.
std::uint32_t& PositionSet::slotOf(Key key) {
    const auto isKey = [&](std::size_t index) {
        // With a comparison given, a few words are not handed to memcmp.
        return std::ranges::equal(key, (*this)[index],
                                  [](std::uint64_t a, std::uint64_t b) { return a == b; });
    };
    for (std::size_t at = hashOf(key) >> 24;; ++at) {
        if (std::uint32_t& slot = slots_[at & (slots_.size() - 1)]; slot == 0 || isKey(slot - 1)) {
            return slot;
        }
    }
}

} // namespace linkleap
