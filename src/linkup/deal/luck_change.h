#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

enum class Toward : std::uint8_t { Easier, Harder };

struct LuckChange {
    /// Nothing if the board is too large to measure.
    std::optional<Luck> before{};
    /// Winnable, with its luck, only if a deal was found that is clearly easier or harder. Unwinnable if no
    /// arrangement of the tiles can be won.
    Deal deal{};
};

/// Rearranges the tiles of `dealt` that are `?` in `shape`, aiming at the next difficulty. Both lucks are
/// those of `measureLuck`, and differ by more than chance would explain.
LuckChange changeLuck(const Board& dealt, const Board& shape, Toward toward, std::uint64_t seed,
                      Effort& effort);

} // namespace linkleap
