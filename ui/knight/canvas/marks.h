#pragma once

#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_token.h"

class QPainter;

// The small things that the canvas and the pad both draw.
namespace linkleap {

/// The round mark for the target.
void paintFlag(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme);

/// An arrow with a light edge, so that it shows on any colour.
void paintArrow(QPainter& painter, QLineF line, const QColor& colour, double width, double headLength);
/// An arrow with no head.
void paintShaft(QPainter& painter, QLineF line, const QColor& colour, double width);

/// A filled circle with a light edge, and perhaps a number on it.
void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour,
               const QString& text = {});

/// An open circle, which leaves what is on its square in sight.
void paintRing(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme);

/// Whether it is making a drawing, and not filling pixels.
bool drawsVectors(const QPainter& painter);

/// The lines between the cells.
void paintGrid(QPainter& painter, const Camera& camera, Rect cells, const QColor& colour);

} // namespace linkleap
