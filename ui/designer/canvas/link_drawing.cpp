#include "designer/canvas/link_drawing.h"

#include "board/link_words.h"
#include "board/view/link_painter.h"
#include "shell/grid/route_painter.h"

#include <QCoreApplication>
#include <QPainter>

namespace linkleap {

QString segmentCountText(std::optional<std::int64_t> segments) {
    if (!segments) {
        return QCoreApplication::translate("LinkDrawing", "No link");
    }
    const auto count = static_cast<int>(*segments); // lupdate skips a call that has a cast in it
    return QCoreApplication::translate("LinkDrawing", "%n segment(s)", nullptr, count);
}

void paintPickedTile(QPainter& painter, const GridView& view, Point tile) {
    const QRectF cell = view.camera().rectOf(tile);
    const double grow = std::max(0.0, (14 - cell.height()) / 2);
    const double radius = cell.height() * 0.14 + grow;
    for (const QPen& pen : {QPen(QColor(0x50, 0x2C, 0x00), 6), QPen(QColor(0xFF, 0xC8, 0x2E), 3.5)}) {
        useInk(painter, pen);
        painter.drawRoundedRect(cell.adjusted(-grow, -grow, grow, grow), radius, radius);
    }
}

void paintLosingLink(QPainter& painter, const GridView& view, const Route& link, const Board& board) {
    const Camera& camera = view.camera();
    const double width = std::clamp(camera.cellSize() / 16, 1.5, 4.0);
    useInk(painter, QPen(view.theme().danger, width));
    for (const Point tile : {link.start(), link.end()}) {
        painter.drawRoundedRect(camera.rectOf(tile).adjusted(1, 1, -1, -1), 2 * width, 2 * width);
    }
    paintPolyline(painter, lineBetweenTiles(link, board, camera), view.theme().danger, width, Qt::DashLine);
}

void paintLinkAnswer(QPainter& painter, const GridView& view, const std::optional<Route>& link, Point end,
                     const std::function<bool(Point)>& hasTile, const std::optional<Rules>& rules) {
    const LinkPiece piece = rules ? rules->link : LinkPiece();
    const bool isAllowed = link && (!rules || link->moveCount() <= rules->segments);
    const Theme& theme = view.theme();
    const QColor colour = !link ? theme.danger : isAllowed ? theme.accent : theme.warning;
    painter.setFont(labelFont(view.font()));
    QRectF subject = view.camera().rectOf(end);
    QPolygonF line;
    if (link) {
        line = lineOfLink(*link, piece, view.camera(), hasTile);
        paintPolyline(painter, line, colour, linkWidth(view.camera()));
        paintStops(painter, *link, piece, view.camera(), colour, theme.onAccent);
        subject |= line.boundingRect() | view.camera().rectOf(Rect::spanning(link->start(), link->end()));
    }
    const QString text = link && rules
                             ? LinkWords(*rules).amount(link->moveCount())
                             : segmentCountText(link ? std::optional(link->moveCount()) : std::nullopt);
    const QRectF within = view.rect().adjusted(4, 4, -4, -4);
    paintLabel(painter, text,
               sentencePositionFor(painter, text, subject, line, view.camera(), within, hasTile), within,
               colour, theme.onAccent);
}

} // namespace linkleap
