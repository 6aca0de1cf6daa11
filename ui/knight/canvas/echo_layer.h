#pragma once

#include "knight/canvas/stage.h"

#include <QPolygonF>

// Past a joined edge, the first squares of the far side are drawn again, faintly: they are its echo. A short
// move across the edge then shows whole, and not as two stumps.
namespace linkleap {

/// The colour of a route's stop where it is only an echo.
inline constexpr QColor echoedStop(0x86, 0x94, 0x98);

inline constexpr double smallestEchoedCell = 10;
inline constexpr double echoOpacity = 0.45;

/// The board with its echo. That is as deep as the piece's longest step, up to two squares.
Rect echoedSquares(const Scene& scene);
/// The same, but only the board where the squares are too small for an echo.
Rect echoOn(const Stage& stage);

/// The echo's squares, open and blocked.
void paintEcho(const Stage& stage);

/// For a move across a joined edge, the places in the echo that stand for its two squares, where they show.
struct EchoedEnds {
    std::optional<Point> from;
    std::optional<Point> to;
};
EchoedEnds echoedEnds(const Stage& stage, Point from, Point to);

/// Draws the line of a move, which `way` gives straight on past any joined edge. `paintEnd` gets the shift
/// for whatever the line ends in, and `paintPart` each stretch of it.
void paintAcrossEdges(const Stage& stage, const MoveTrace& trace, const QPolygonF& way,
                      const std::function<void(QPointF)>& paintEnd,
                      const std::function<void(const QPolygonF&)>& paintPart);

} // namespace linkleap
