#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

struct DealStyle {
    std::optional<LuckBand> luck{};
    bool spreads = false;
};

/// Turns the `first` proved deal of a shape into one that looks shuffled, and is as near to the difficulty as
/// it can find. If it finds none better within its budget, `first` comes back.
Deal refineDeal(const Board& shape, Deal first, DealStyle style, std::uint64_t seed, Effort& effort);

} // namespace linkleap
