#include "knight/marks.h"

#include "knight/scene.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>

namespace linkleap {
namespace {

/// Each step's place when all are listed from the shortest, and round the circle among equals.
std::vector<int> rankSteps() {
    std::vector<Point> steps;
    for (const Point step : allSteps) {
        steps.push_back(step);
    }
    std::ranges::sort(steps, {}, [](Point step) {
        return std::pair(dot(step, step),
                         std::atan2(static_cast<double>(step.y), static_cast<double>(step.x)));
    });
    std::vector<int> ranks(steps.size());
    for (std::size_t rank = 0; rank < steps.size(); ++rank) {
        ranks[allSteps.indexOf(steps[rank])] = static_cast<int>(rank);
    }
    return ranks;
}

/// Both shapes are drawn in a box of 24 x 24.
QPainterPath knightShape() {
    QPainterPath path({8, 17});
    path.cubicTo(8, 14.5, 11.5, 13.5, 12, 10.5);
    for (const QPointF corner : {QPointF(9.5, 11.5), {7, 13.2}, {4.3, 10.7}, {9, 5.2}, {9.5, 2.2}, {12, 4}}) {
        path.lineTo(corner);
    }
    path.cubicTo(18, 4.3, 19, 11, 18, 17);
    path.closeSubpath();
    path.addRoundedRect(QRectF(6, 18, 14, 3), 1, 1);
    path.addEllipse(QPointF(10.6, 7.6), 0.9, 0.9);
    return path;
}

QPainterPath flagShape() {
    QPainterPath path({8, 4});
    path.cubicTo(12, 1.5, 15, 7, 20, 4);
    path.lineTo(20, 13.5);
    path.cubicTo(15, 16.5, 12, 11, 8, 13.5);
    path.closeSubpath();
    path.addRoundedRect(QRectF(5.2, 3, 2, 18.5), 1, 1);
    return path;
}

void paintMedallion(QPainter& painter, QPointF centre, double radius, const QColor& plate, const QColor& ink,
                    const QPainterPath& shape) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, std::max(1.5, radius * 0.1)));
    painter.setBrush(plate);
    painter.drawEllipse(centre, radius, radius);
    painter.translate(centre);
    painter.scale(radius / 16.5, radius / 16.5);
    painter.translate(-12, -12);
    painter.fillPath(shape, ink);
    painter.restore();
}

} // namespace

QColor moveColour(Point step) {
    static const std::vector<int> ranks = rankSteps();
    constexpr std::array<QRgb, 13> colours{0xD6336C, 0x1971C2, 0xE8590C, 0x7048E8, 0x2B8A3E,
                                           0xC92A2A, 0x0C8599, 0xAE3EC9, 0x946200, 0x364FC7,
                                           0x5C7A0D, 0x862E4F, 0x495A6B};
    return colours[allSteps.contains(step) ? ranks[allSteps.indexOf(step)] % colours.size() : 0];
}

QColor groundColour(const Theme& theme) {
    return theme.dark ? QColor(0x1F, 0x2B, 0x30) : QColor(0xFB, 0xFC, 0xFB);
}

void paintPiece(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    paintMedallion(painter, centre, radius, theme.text, theme.card, knightShape());
}

void paintFlag(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Theme& theme) {
    paintMedallion(painter, centre, radius, colour, theme.onAccent, flagShape());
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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 0.92));
    painter.drawPolygon(outline(1.4));
    painter.setBrush(colour);
    painter.drawPolygon(outline(0));
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QString& text) {
    if (radius < 2) { // a rider on a large board has thousands of these
        painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), colour);
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(std::max(9, qRound(radius * 1.15)));
    font.setBold(true);
    const double halfWidth = text.size() > 2 ? QFontMetricsF(font).horizontalAdvance(text) / 2 + 4 : radius;
    const QRectF box(centre - QPointF(halfWidth, radius), centre + QPointF(halfWidth, radius));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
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
