#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// A board on which knowing what goes with what is the game, so a wrong pair is a miss.
bool isWordBoard(const Board& board);

/// Whether the game that starts so is to know or remember the pairs. One that is right but blocked then ends
/// no turn.
bool asksForPairs(const Board& start);

/// The pairs of the board's own tiles that have one of these looks in them, each once.
std::vector<ListedPair> pairsWith(const Board& board, std::span<const Look> looks);

} // namespace linkleap
