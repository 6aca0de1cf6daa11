#pragma once

#include "linkup/rules/board.h"
#include "solver/piece.h"

// When a shortcut is sound. A search that relies on a property of the rules asks for it here by name, and
// never tests a rule itself. Check each of these for a new rule: a wrong "yes" gives false proofs of loss.
//
// Every rule must also keep this: the same tiles, removed in any order, leave the same position. The searches
// remember a position by the tiles that are gone. Under gravity it holds because a tile keeps to its run and
// to its order there, and a run is packed from the moment that it loses one. Ice and locks depend only on
// which tiles are gone, and open as more go, so like links they never close again.
namespace linkleap {

/// The piece whose moves make up a link, in a Board's coordinates.
inline const Piece& linkPiece(const Rules& rules) {
    return rules.link.onBoard();
}

/// No tile ever moves, so removing a pair only opens links. The order of play then does not matter, and a
/// tile that links to no twin on an otherwise empty board never will.
inline bool tilesStayPut(const Rules& rules) {
    const GravityRow& row = gravityRow(rules.gravity);
    return row.firstPull == Point{} && row.secondPull == Point{};
}

/// Links run along rows and columns. Tiles that touch then always link, any other link starts into an empty
/// cell beside its tile, and only walls make rooms.
inline bool linksByRook(const Rules& rules) {
    return rules.link.isRook();
}

/// Whatever route leads from one tile to another also leads back, so one search answers for both.
bool linksRunBothWays(const Rules& rules);

/// Every pair has one tile on each colour of a chessboard.
bool linksChangeColour(const Rules& rules);

/// No link joins the two colours of a chessboard. A tile that falls may still change its colour.
bool linksKeepColour(const Rules& rules);

/// A link is one straight line along a row or a column.
inline bool linksAreStraight(const Rules& rules) {
    return linksByRook(rules) && rules.segments == 1;
}

/// Two tiles of one room link, wherever they stand in it, once all others are gone.
bool roomsAreWithinReach(const Board& board);

/// Four tiles of two faces, set crosswise in a square, cannot go among themselves. Falling would part them,
/// and a fourth segment would get round.
inline bool crossedTwinsBlock(const Rules& rules) {
    return tilesStayPut(rules) && linksByRook(rules) && rules.segments <= 3;
}

/// Any two tiles of a face match, so an even count of each is all that pairing them off needs.
inline bool facesDecideMatching(const Board& board) {
    return board.pairs().empty();
}

} // namespace linkleap
