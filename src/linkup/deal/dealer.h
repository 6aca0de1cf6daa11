#pragma once

#include "linkup/solve/luck.h"
#include "linkup/solve/winnability.h"

namespace linkleap {

struct DealRequest {
    /// Its `?` tiles are dealt. Everything else is kept.
    Board shape;
    std::uint64_t seed = 0;
    /// The number of faces on the finished board, as nearly as the shape allows.
    std::optional<int> faces{};
    std::optional<Difficulty> difficulty{};
};

struct Deal {
    /// Winnable when dealt, and unwinnable when the shape is proved impossible.
    Verdict verdict = Verdict::Undecided;
    Board board{};
    /// The moves that clear `board`.
    std::vector<Pair> proof{};
    /// Measured when a difficulty was asked for, unless the board is too large. It lies outside the band
    /// asked for if the dealer could not reach that.
    std::optional<Luck> luck{};
    /// When unwinnable: the tiles that stay stuck.
    std::vector<Point> stuck{};
};

/// Four tiles to a face, up to 42 faces.
int defaultFaceCount(int tiles);

/// The same request gives the same deal everywhere. The dealer keeps to budgets of its own, of some seconds
/// at most, so `effort` may be unlimited.
Deal dealBoard(const DealRequest& request, Effort& effort);

/// Rearranges a position's tiles over the same cells so that it can be won.
Deal reshuffle(const Board& position, std::uint64_t seed, Effort& effort);

} // namespace linkleap
