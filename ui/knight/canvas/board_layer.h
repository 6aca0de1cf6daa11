#pragma once

#include "knight/canvas/stage.h"

namespace linkleap {

inline constexpr QMarginsF rulerMargins{30, 0, 0, 22};

/// The table, and the board and its echo on it. The board is chequered unless it will be shaded.
void paintGround(const Stage& stage);
/// The lines between squares, and the blocked squares.
void paintLinesAndBlocks(const Stage& stage);
/// A man of the scene's position, by his letter.
void paintManIn(QPainter& painter, const QRectF& box, const std::string& letter, const Scene& scene);
/// The edge of a bounded board. Two edges that are joined have the same colour and the same arrowheads.
void paintEdges(const Stage& stage);
/// One such edge, with `heads` arrowheads in its middle.
void paintJoinedEdge(QPainter& painter, const QLineF& edge, int heads, const Theme& theme);
/// The axis labels along the left and the bottom of `stage.clear`, in `rulerMargins` outside it.
void paintAxes(const Stage& stage);
/// The same for the canvas. An axis lies along the board's edge where that is in view, and otherwise on a
/// band over whatever is drawn there.
void paintRulers(const Stage& stage);

} // namespace linkleap
