#pragma once

#include "shell/camera.h"
#include "shell/theme.h"

class QPainter;

// The small things that the canvas and the pad both draw.
namespace linkleap {

/// A step has the same colour in every piece. White text is legible on it.
QColor moveColour(Point step);

/// The colour of a square that has nothing on it.
QColor groundColour(const Theme& theme);

/// Round marks for the piece and for the target.
void paintPiece(QPainter& painter, QPointF centre, double radius, const Theme& theme);
void paintFlag(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme);

/// An arrow with a light edge, so that it shows on any colour.
void paintArrow(QPainter& painter, QLineF line, const QColor& colour, double width, double headLength);
/// An arrow with no head.
void paintShaft(QPainter& painter, QLineF line, const QColor& colour, double width);

/// A filled circle with a light edge, and perhaps a number on it.
void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour,
               const QString& text = {});

/// Whether it is making a drawing, and not filling pixels.
bool drawsVectors(const QPainter& painter);

/// The lines between the cells.
void paintGrid(QPainter& painter, const Camera& camera, Rect cells, const QColor& colour);

} // namespace linkleap
