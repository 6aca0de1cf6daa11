#pragma once

#include "knight/canvas/stage.h"

#include <QLineF>

// Single moves on the board, drawn as the piece makes them: through its legs, over its hurdle, and out at one
// joined edge and in at the other.
namespace linkleap {

/// The colour of the move that leads from one square to the other.
QColor jumpColour(const Stage& stage, Point from, Point to);

/// One move. With a `gap`, it is an arrow that stops so many pixels short of the square's middle.
void paintMove(const Stage& stage, Point from, Point to, const QColor& colour, double width,
               std::optional<double> gap = std::nullopt);

/// Why moves from the square are open or shut: blocked legs, hurdles, and whatever shuts the move to the
/// square that is pointed at.
void paintHindrances(const Stage& stage, Point from);

/// A move that a search was not let make.
void paintCutMove(const Stage& stage, Point from, Point to);

/// The marks that those are made of, in a square of `cell` pixels.
void paintLegMark(QPainter& painter, QPointF centre, double cell, const QColor& colour);
void paintHurdleMark(QPainter& painter, QPointF centre, double cell, const QColor& colour);
void paintCross(QPainter& painter, QPointF centre, double cell, const Theme& theme);

} // namespace linkleap
