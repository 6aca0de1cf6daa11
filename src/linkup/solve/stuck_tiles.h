#pragma once

#include "linkup/rules/board.h"
#include "solver/effort.h"

// Quick proofs that a board cannot be cleared. In all of them a `?` may stand for any face.
namespace linkleap {

/// The tiles that cannot all be paired off within their room: those of a face that leaves some over there,
/// where there are too few `?` to make up for them, and the `?` where one would be left over.
std::vector<Point> tilesWithoutPartners(const Board& board);

/// The tiles that would link to no twin even with every other tile gone, wherever the two had fallen to. Some
/// may be missed if the effort is spent.
std::vector<Point> neverLinkableTiles(const Board& board, Effort& effort);

/// Where every pair has a tile on each colour: the tiles on the colour that has more.
std::vector<Point> tilesOfSpareColour(const Board& board);

/// The tiles that ice or a lock would hold even if every other tile went as soon as it was free.
std::vector<Point> neverFreedTiles(const Board& board);

/// What the first of those finds that finds any. Any at all make the board unwinnable.
std::vector<Point> provablyStuckTiles(const Board& board, Effort& effort);

/// Why a board cannot be cleared: the first of these that holds.
enum class Flaw : std::uint8_t {
    /// The tiles cannot be paired off, wherever they stand.
    OddCount,
    /// They can, but not within each room: the walls or the piece keep some apart. See Rooms.
    OddRoom,
    /// Ice has no neighbour that can go, or a lock waits for a key that it holds itself.
    NeverFreed,
    /// Each link joins the two colours of a chessboard, and one colour has more tiles.
    SpareColour,
    /// Some tile links to no twin, even with every other tile gone.
    OutOfReach,
    /// No two tiles link at the start, whatever their faces.
    NoFirstMove,
    /// Nothing so simple, but a search tried every way.
    AlwaysSticks,
};

/// For a board or a shape that is known to be unwinnable.
Flaw flawOf(const Board& board, Effort& effort);

} // namespace linkleap
