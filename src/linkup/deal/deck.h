#pragma once

#include "linkup/rules/board.h"
#include "solver/random.h"

// Dealing the user's own words and pictures. The searches deal faces, and looks are put on afterward.
namespace linkleap {

/// The looks that a shape's `?` tiles are to get, one for each.
using Deck = std::vector<Look>;

/// Whether it has matches or pictures, which its `?` tiles are then dealt from.
bool hasOwnPairs(const Board& board);

/// Those pairs, each as often as any other. Where not all fit, chance picks among those that are not on the
/// shape yet. It brings in no more than `faces`. Tiles that were placed alone get their partners first.
Deck deckOfOwnPairs(Board& shape, std::optional<int> faces, Random& random);

/// A `?` for each tile of that many pairs, from 1 to what the largest board holds. It is a rectangle, wider
/// than tall, if one fits well, and otherwise has a short last row.
Board shapeForPairs(int pairs);

/// Gives each tile that was a `?` in `shape` one of the deck's looks for the face that it was dealt.
void giveLooks(Board& dealt, const Board& shape, Deck deck, Random& random);

} // namespace linkleap
