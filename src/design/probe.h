#pragma once

#include "linkup/rules/link.h"

namespace linkleap {

/// The segments needed to get from the tile at `start` to each empty cell and to each other tile.
DistanceField segmentsToEveryCell(const Board& board, Point start);

} // namespace linkleap
