#pragma once

#include "linkup/rules/rules.h"
#include "solver/piece.h"

// When a shortcut is sound. A search that relies on a property of the rules asks for it here by name, and
// never tests a rule itself. Check each of these for a new rule: a wrong "yes" gives false proofs of loss.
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

/// Removing the same tiles in any order gives the same position, so a search may remember a position by the
/// tiles that are gone. It holds under every row of the gravity table: a tile keeps to its run and to its
/// order there, and a run is packed from the moment that it loses one.
inline bool tilesGoneFixPosition(const Rules& /*rules*/) {
    return true;
}

} // namespace linkleap
