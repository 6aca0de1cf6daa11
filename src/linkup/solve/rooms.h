#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// The parts of a board that no link and no falling tile can leave, so that each must be cleared by itself.
/// For the rook they are what walls shut off. A leaper jumps walls, and a bishop has a room on each colour.
struct Rooms {
    /// By `Board::bounds().indexOf`. It means nothing for a wall.
    std::vector<int> ofCell;
    int count = 0;
};

Rooms findRooms(const Board& board);

/// The board with only its walls. It has every link that the board will ever have between the same cells.
Board withoutTiles(Board board);

} // namespace linkleap
