#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// The board as it may leave the program. It plays the same, but holds only what its tiles show and what its
/// `?` tiles will be dealt from. Pictures are labelled by number, as a label is often a file's name.
Board asShared(const Board& board);

} // namespace linkleap
