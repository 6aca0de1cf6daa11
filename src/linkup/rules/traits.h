#pragma once

#include "linkup/rules/rules.h"
#include "solver/piece.h"

// When a shortcut is sound. A search that relies on a property of the rules asks for it here by name, and
// never tests a rule itself. Check each of these for a new rule: a wrong "yes" gives false proofs of loss.
namespace linkleap {

/// The piece whose moves are a link's segments.
const Piece& linkPiece(const Rules& rules);

/// No tile ever moves, so removing a pair only opens links. The order of play then does not matter, and a
/// tile that links to no twin on an otherwise empty board never will.
constexpr bool tilesStayPut(const Rules& rules) {
    const GravityRow& row = gravityRow(rules.gravity);
    return row.firstPull == Point{} && row.secondPull == Point{};
}

/// No link passes a wall, or slips between two that touch at a corner. Walls then divide the board into
/// rooms, each of which must be cleared by itself.
bool wallsBoundLinks(const Rules& rules);

/// Links run along rows and columns. Tiles that touch then always link, and any other link starts into an
/// empty cell beside its tile. LinkGrid, and all that is built on it, needs this.
bool linksByRook(const Rules& rules);

/// Removing the same tiles in any order gives the same position, so a search may remember a position by the
/// tiles that are gone. It holds under every row of the gravity table: a tile keeps to its run and to its
/// order there, and a run is packed from the moment that it loses one.
constexpr bool tilesGoneFixPosition(const Rules& /*rules*/) {
    return true;
}

} // namespace linkleap
