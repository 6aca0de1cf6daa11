#include "designer/link_drawing.h"

#include "common/route_painter.h"

#include <QCoreApplication>
#include <QPainter>

namespace linkleap {

QString segmentCountText(std::optional<std::int64_t> segments) {
    if (!segments) {
        return QCoreApplication::translate("LinkDrawing", "No link");
    }
    return segments == 1 ? QCoreApplication::translate("LinkDrawing", "1 segment")
                         : QCoreApplication::translate("LinkDrawing", "%1 segments").arg(*segments);
}

void paintPickedTile(QPainter& painter, const GridView& view, Point tile) {
    const QRectF cell = view.camera().rectOf(tile);
    const double grow = std::max(0.0, (14 - cell.width()) / 2);
    const double radius = cell.width() * 0.14 + grow;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0x50, 0x2C, 0x00), 6), QPen(QColor(0xFF, 0xC8, 0x2E), 3.5)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(cell.adjusted(-grow, -grow, grow, grow), radius, radius);
    }
}

void paintLinkAnswer(QPainter& painter, const GridView& view, const std::optional<Route>& link, Point end,
                     bool isAllowed) {
    const Theme& theme = view.theme();
    const QColor colour = !link ? theme.danger : isAllowed ? theme.accent : theme.warning;
    painter.setFont(scaledFont(view.font(), 1.1, QFont::Bold));
    const double lift = painter.fontMetrics().height();
    const QRectF tile = view.camera().rectOf(end);
    QPointF place(tile.center().x(), tile.top() - lift);
    if (link) {
        const QPolygonF line = polylineOf(*link, view.camera());
        paintPolyline(painter, line, colour, std::clamp(view.camera().cellSize() * 0.11, 2.5, 8.0));
        // Clear of the line, which a plate on it could hide altogether.
        const QRectF whole = line.boundingRect().united(tile).united(view.camera().rectOf(link->start()));
        place = {whole.center().x(), whole.top() > 2 * lift ? whole.top() - lift : whole.bottom() + lift};
    }
    paintLabel(painter, segmentCountText(link ? std::optional(link->moveCount()) : std::nullopt), place,
               view.rect().adjusted(4, 4, -4, -4), colour, theme.onAccent);
}

} // namespace linkleap
