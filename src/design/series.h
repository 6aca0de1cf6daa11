#pragma once

#include "linkup/deal/dealer.h"

namespace linkleap {

/// Several deals of one shape, to be the levels of a pack.
struct SeriesRequest {
    DealRequest deal;
    int count = 1;
    /// Their luck falls evenly from Easy to Expert, as far as the shape allows.
    bool rises = false;
    /// Each has exactly one solution.
    bool isUnique = false;
};

/// All different, and in order of play. If it cannot find so many, the last is the deal that failed.
std::vector<Deal> dealSeries(const SeriesRequest& series, Effort& effort);

/// Whether a player would meet the same puzzle twice, whatever the names and the stock pictures.
bool isSameLevel(const Board& a, const Board& b);

} // namespace linkleap
