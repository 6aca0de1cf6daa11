#include "common/route_painter.h"

#include <QPainter>

#include <unordered_set>

namespace linkleap {

QPolygonF polylineOf(const Route& route, const Camera& camera) {
    Point corner = route.start();
    QPolygonF line{camera.centreOf(corner)};
    for (const Route::Leg& leg : route.legs()) {
        corner += leg.step * leg.count;
        line.append(camera.centreOf(corner));
    }
    return line;
}

void paintPolyline(QPainter& painter, const QPolygonF& line, QColor colour, double width,
                   Qt::PenStyle style) {
    const QColor edge = colour.lightness() > 128 ? QColor(0x0C, 0x1A, 0x1C) : QColor(Qt::white);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(edge, 0.85), width + std::max(2.0, width * 0.6), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(withAlpha(edge, 0.85), std::max(1.0, width * 0.3)));
    painter.setBrush(colour);
    for (const QPointF end : {line.first(), line.last()}) {
        painter.drawEllipse(end, width * 1.1, width * 1.1);
    }
    painter.restore();
}

QPointF labelPositionOn(const QPolygonF& line) {
    QLineF longest(line.first(), line.first());
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        if (const QLineF segment(line[corner - 1], line[corner]); segment.length() > longest.length()) {
            longest = segment;
        }
    }
    return longest.center();
}

QRectF paintLabel(QPainter& painter, const QString& text, QPointF position, const QRectF& within,
                  QColor plate, QColor ink) {
    const QFontMetricsF metrics(painter.font());
    const double height = metrics.height() * 1.35;
    QRectF box(0, 0, std::max(height, metrics.horizontalAdvance(text) + height * 0.7), height);
    box.moveCenter(position);
    box.moveLeft(std::max(within.left(), std::min(box.left(), within.right() - box.width())));
    box.moveTop(std::max(within.top(), std::min(box.top(), within.bottom() - box.height())));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(ink, 0.85), 1.5));
    painter.setBrush(plate);
    painter.drawRoundedRect(box, height / 2, height / 2);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
    return box;
}

void paintRegion(QPainter& painter, std::span<const Point> cells, const Camera& camera, QColor colour) {
    const std::unordered_set<Point, PointHash> inside(cells.begin(), cells.end());
    QList<QLineF> outline;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // or neighbouring tints would leave seams
    for (const Point cell : cells) {
        const QRectF box = camera.rectOf(cell);
        painter.fillRect(box, withAlpha(colour, 0.28));
        for (const auto& [step, side] : {std::pair{Point{-1, 0}, QLineF(box.topLeft(), box.bottomLeft())},
                                         {Point{1, 0}, QLineF(box.topRight(), box.bottomRight())},
                                         {-camera.down(), QLineF(box.topLeft(), box.topRight())},
                                         {camera.down(), QLineF(box.bottomLeft(), box.bottomRight())}}) {
            if (!inside.contains(cell + step)) {
                outline.append(side);
            }
        }
    }
    painter.setPen(
        QPen(colour, std::clamp(camera.cellSize() * 0.07, 1.5, 4.0), Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(outline);
    painter.restore();
}

} // namespace linkleap
