#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// The rooms into which walls divide a board. No link leaves its room, and no tile falls out of it.
struct Rooms {
    /// By `Board::bounds().indexOf`. It means nothing for a wall.
    std::vector<int> ofCell;
    int count = 0;
};

/// Unless `wallsBoundLinks`, the whole board is one room.
Rooms findRooms(const Board& board);

} // namespace linkleap
