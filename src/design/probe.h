#pragma once

#include "linkup/rules/link.h"

namespace linkleap {

/// The moves from the tile at `start` to each empty cell, and those of its link, either way, to each tile.
DistanceField segmentsToEveryCell(const Board& board, Point start, int most = Rules::anySegments);

} // namespace linkleap
