#pragma once

#include "solver/tours/big_count.h"
#include "solver/tours/tour.h"

namespace linkleap {

struct TourCount {
    enum class Kind : std::uint8_t {
        /// The effort was spent.
        OutOfTime,
        /// It would take more memory than it was given.
        OutOfMemory,
        /// No amount of either would do.
        TooWide,
        Exact,
    };

    Kind kind = Kind::OutOfTime;
    /// When it is exact.
    BigCount tours{};
};

/// Closed tours that differ only in start or direction count once, until a move has been begun.
TourCount countTours(const TourQuestion& question, std::size_t mostBytes, Effort& effort);
/// The same, but a closed tour counts once for each direction in which it can leave its start. So it is the
/// sum of the ways after each next move.
TourCount countWaysToFinish(const TourQuestion& question, std::size_t mostBytes, Effort& effort);

} // namespace linkleap
