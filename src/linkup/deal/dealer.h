#pragma once

#include "linkup/deal/deck.h"
#include "linkup/rules/marks.h"
#include "linkup/solve/luck.h"
#include "linkup/solve/stuck_tiles.h"
#include "linkup/solve/winnability.h"

namespace linkleap {

/// Where it leaves the faces or the difficulty open, the shape's own choices hold.
struct DealRequest {
    /// Its `?` tiles are dealt. Everything else is kept, the marks too. A key that no tile shows is dealt.
    Board shape;
    std::uint64_t seed = 0;
    /// The number of faces on the finished board, as nearly as the shape allows.
    std::optional<int> faces{};
    std::optional<Difficulty> difficulty{};
    /// If it is empty, the faces come from the shape's own pairs, or else are numbers.
    Deck deck{};
    /// Keeps twins from standing next to each other, even at a corner, as far as a win allows.
    bool spreads = false;
    /// In place of a difficulty, for an aim between two.
    std::optional<LuckBand> luck{};
    /// The dealer chooses where these go, and uses fewer if the shape cannot be cleared with so many.
    Specials sprinkles{};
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
    /// When unwinnable.
    Flaw flaw = Flaw::OddCount;
};

/// Four tiles to a face, up to 42 faces.
int defaultFaceCount(int tiles);

/// The same request gives the same deal everywhere. The dealer keeps to budgets of its own, of some seconds
/// at most, so `effort` may be unlimited.
Deal dealBoard(const DealRequest& request, Effort& effort);

/// For another deal of the board's shape, with the same words and pictures. A list of pairs that is too long
/// for the board is drawn from afresh. A board that has `?` tiles is its own shape.
DealRequest requestToDealAgain(const Board& board, std::uint64_t seed);

/// Rearranges a position's tiles over the same cells so that it can be won. The marks stay in place.
Deal reshuffle(const Board& position, std::uint64_t seed, Effort& effort);

} // namespace linkleap
