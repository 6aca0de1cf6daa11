#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// How much of each cell a drawing covers, from 0 to 255, row by row. No side is longer than a board's.
struct Coverage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> cells{};
};

/// A `?` on each cell that is at least half covered, without the empty edges. An odd count loses the least
/// covered tile of the outline, so that no hole opens. Nothing if no pair is left.
std::optional<Board> shapeOf(const Coverage& coverage);

} // namespace linkleap
