#pragma once

#include "shell/grid/camera.h"
#include "shell/style/theme.h"
#include "solver/route.h"

#include <QPolygonF>

#include <functional>

class QPainter;

// The marks that every mode draws over its cells.
namespace linkleap {

/// The route's start and the end of each leg, in pixels. For a link, these are its corners.
QPolygonF polylineOf(const Route& route, const Camera& camera);

/// A line in `colour`, edged so that it shows on tiles and on the table alike.
void paintPolyline(QPainter& painter, const QPolygonF& line, QColor colour, double width,
                   Qt::PenStyle style = Qt::SolidLine);

/// Where a label for the line fits best: the middle of its longest segment.
QPointF labelPositionOn(const QPolygonF& line);

/// Where a sentence about `subject` hides the least of the cells that are `taken`: on a long enough level
/// segment of `line`, or else just over or under the subject. The painter has the sentence's font.
QPointF sentencePositionFor(const QPainter& painter, const QString& text, const QRectF& subject,
                            const QPolygonF& line, const Camera& camera, const QRectF& within,
                            const std::function<bool(Point)>& taken);

/// Plain text on a rounded plate, centred as near to `position` as `within` allows. Returns the plate.
QRectF paintLabel(QPainter& painter, const QString& text, QPointF position, const QRectF& within,
                  QColor plate, QColor ink);

} // namespace linkleap
