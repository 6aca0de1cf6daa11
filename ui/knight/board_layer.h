#pragma once

#include "knight/stage.h"

namespace linkleap {

inline constexpr QMarginsF rulerMargins{30, 0, 0, 22};

/// The table, and the board on it. The board is chequered unless it will be shaded.
void paintGround(const Stage& stage);
/// The lines between squares, the board's edge and the blocked squares.
void paintLinesAndBlocks(const Stage& stage);
/// The axis labels along the left and the bottom.
void paintRulers(const Stage& stage);

} // namespace linkleap
