#include "knight/canvas/marks.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace linkleap {

void paintFlag(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme) {
    QPainterPath path({8, 4});
    path.cubicTo(12, 1.5, 15, 7, 20, 4);
    path.lineTo(20, 13.5);
    path.cubicTo(15, 16.5, 12, 11, 8, 13.5);
    path.closeSubpath();
    path.addRoundedRect(QRectF(5.2, 3, 2, 18.5), 1, 1);
    paintMedallion(painter, centre, radius, colour, theme.onAccent, path);
}

void paintShaft(QPainter& painter, QLineF line, const QColor& colour, double width) {
    // Qt has a quick way with one line that has flat ends, but not with a long thin polygon.
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ink, edge] : {std::pair(withAlpha(Qt::white, 0.92), 1.4), {colour, 0}}) {
        painter.setPen(QPen(ink, width + 2 * edge, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line);
    }
}

void paintArrow(QPainter& painter, QLineF line, const QColor& colour, double width, double headLength) {
    if (line.length() <= 0) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF aside(-along.y(), along.x());
    const QPointF neck = line.p2() - along * std::min(headLength, line.length());
    // Filled outlines, since a wide pen with joins is many times slower.
    const auto outline = [&](double edge) {
        const QPointF shaft = aside * (width / 2 + edge);
        const QPointF barb = aside * (headLength * 0.5 + edge * 1.8);
        const QPointF base = neck - along * edge;
        const QPointF tip = line.p2() + along * edge * 2;
        return QPolygonF({line.p1() + shaft, base + shaft, base + barb, tip, base - barb, base - shaft,
                          line.p1() - shaft});
    };
    useInk(painter, Qt::NoPen, withAlpha(Qt::white, 0.92));
    painter.drawPolygon(outline(1.4));
    painter.setBrush(colour);
    painter.drawPolygon(outline(0));
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QString& text) {
    if (radius < 2) { // a rider on a large board has thousands of these
        painter.fillRect(boxAround(centre, radius), colour);
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(std::max(9, qRound(radius * 1.15)));
    font.setBold(true);
    const double halfWidth = text.size() > 2 ? QFontMetricsF(font).horizontalAdvance(text) / 2 + 4 : radius;
    const QRectF box(centre - QPointF(halfWidth, radius), centre + QPointF(halfWidth, radius));
    painter.save();
    useInk(painter, Qt::NoPen, Qt::white);
    painter.drawRoundedRect(box.adjusted(-1.4, -1.4, 1.4, 1.4), radius + 1.4, radius + 1.4);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
    if (!text.isEmpty()) {
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }
    painter.restore();
}

void paintRing(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme) {
    useInk(painter, QPen(theme.dark ? colour.lighter(145) : colour, std::clamp(radius * 0.16, 2.0, 4.0)));
    painter.drawEllipse(centre, radius, radius);
}

bool drawsVectors(const QPainter& painter) {
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

void paintGrid(QPainter& painter, const Camera& camera, Rect cells, const QColor& colour) {
    const QRectF area = camera.rectOf(cells);
    const auto lineAt = [&](double edge, Coord cell) {
        return qRound(edge + static_cast<double>(cell) * camera.cellSize());
    };
    const QRect box(QPoint(lineAt(area.left(), 0), lineAt(area.top(), 0)),
                    QPoint(lineAt(area.left(), cells.width()), lineAt(area.top(), cells.height())));
    const auto paintColumns = [&](QPainter& onto, int top, int height) {
        for (Coord column = 0; column <= cells.width(); ++column) {
            onto.fillRect(lineAt(area.left(), column), top, 1, height, colour);
        }
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (Coord row = 0; row <= cells.height(); ++row) {
        painter.fillRect(box.left(), lineAt(area.top(), row), box.width(), 1, colour);
    }
    if (drawsVectors(painter)) {
        paintColumns(painter, box.top(), box.height());
        return;
    }
    // Blending a tall line goes pixel by pixel. Stamping a band that holds them all is ten times as fast.
    constexpr int bandHeight = 8;
    const double ratio = painter.device()->devicePixelRatioF();
    QImage band(QSize(box.width(), bandHeight) * ratio, QImage::Format_ARGB32_Premultiplied);
    band.setDevicePixelRatio(ratio);
    band.fill(Qt::transparent);
    QPainter bandPainter(&band);
    bandPainter.translate(-box.left(), 0);
    paintColumns(bandPainter, 0, bandHeight);
    bandPainter.end();
    for (int top = box.top(); top <= box.bottom(); top += bandHeight) {
        painter.drawImage(box.left(), top, band, 0, 0, -1,
                          qRound(std::min(bandHeight, box.bottom() + 1 - top) * ratio));
    }
}

} // namespace linkleap
