#include "shell/grid/route_painter.h"

#include <QPainter>

namespace linkleap {
namespace {

QRectF plateAt(const QPainter& painter, const QString& text, QPointF position) {
    const QFontMetricsF metrics(painter.font());
    const double height = metrics.height() * 1.35;
    QRectF plate(0, 0, std::max(height, metrics.horizontalAdvance(text) + height * 0.7), height);
    plate.moveCenter(position);
    return plate;
}

} // namespace

QPolygonF polylineOf(const Route& route, const Camera& camera) {
    Point corner = route.start();
    QPolygonF line{camera.waypointAt(corner)};
    for (const Route::Leg& leg : route.legs()) {
        corner += leg.step * leg.count;
        line.append(camera.waypointAt(corner));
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

QPointF sentencePositionFor(const QPainter& painter, const QString& text, const QRectF& subject,
                            const QPolygonF& line, const Camera& camera, const QRectF& within,
                            const std::function<bool(Point)>& taken) {
    const QRectF centredPlate = plateAt(painter, text, {});
    const QSizeF size = centredPlate.size();
    QList<QPointF> places;
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        // The sentence may sit on a segment only if some of the line still shows at each side of it.
        if (const QLineF segment(line[corner - 1], line[corner]);
            std::abs(segment.dx()) > size.width() + std::max(camera.cellSize(), 2 * size.height())) {
            places += segment.center();
        }
    }
    const double lift = size.height() * 0.8;
    places += {{subject.center().x(), subject.top() - lift}, {subject.center().x(), subject.bottom() + lift}};

    const auto hidden = [&](QPointF place) {
        constexpr int samples = 9;
        const QRectF plate = centredPlate.translated(place);
        if (!within.contains(place) || plate.top() < within.top() || plate.bottom() > within.bottom()) {
            return samples + 1;
        }
        int count = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const double x = plate.left() + plate.width() * (sample + 0.5) / samples;
            count += taken(camera.cellAt({x, place.y()})) ? 1 : 0;
        }
        return count;
    };
    return *std::ranges::min_element(places, {}, hidden);
}

QRectF paintLabel(QPainter& painter, const QString& text, QPointF position, const QRectF& within,
                  QColor plate, QColor ink) {
    QRectF box = plateAt(painter, text, position);
    box.moveLeft(std::max(within.left(), std::min(box.left(), within.right() - box.width())));
    box.moveTop(std::max(within.top(), std::min(box.top(), within.bottom() - box.height())));
    painter.save();
    useInk(painter, QPen(withAlpha(ink, 0.85), 1.5), plate);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
    return box;
}

} // namespace linkleap
