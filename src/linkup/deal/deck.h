#pragma once

#include "linkup/rules/board.h"
#include "solver/random.h"

// Dealing the user's own words and pictures. The dealer deals faces first, and then looks.
namespace linkleap {

/// The looks that a shape's `?` tiles are to get, one for each.
using Deck = std::vector<Look>;

/// Whether it has pairs, matches or pictures, which its `?` tiles are then dealt from.
bool hasOwnPairs(const Board& board);

/// A match of three labels, a b c, gives a-b and c-a. A picture that has no match pairs with itself.
std::vector<LookPair> ownPairsOf(Board& board);
/// Those pairs, each as often as any other. Where not all fit, chance picks among those that are not on the
/// shape yet. It brings in no more than `faces`. Tiles that were placed alone get their partners first, and
/// locks their keys.
Deck deckOfOwnPairs(Board& shape, std::optional<int> faces, Random& random);

/// Gives the `?` tiles of each couple that was dealt a listed face a pair that is listed, from the deck as
/// far as that goes. Which looks they have decides the play, so this comes before a deal is refined.
void giveListedLooks(Board& dealt, const Board& shape, const std::vector<Pair>& couples, Deck deck,
                     Random& random);

/// Gives each other tile that was a `?` in `shape` one of the deck's looks for the face that it was dealt.
void giveLooks(Board& dealt, const Board& shape, Deck deck, Random& random);

} // namespace linkleap
