#include "knight/board_layer.h"

#include "knight/marks.h"
#include "knight/wording.h"
#include "solver/geometry.h"

#include <QPainter>

namespace linkleap {
namespace {

constexpr double smallestLinedCell = 9;

/// 1, 2 or 5 times a power of ten: the least that puts labels at least `pixels` apart.
Coord labelSpacing(double cellSize, double pixels) {
    for (Coord power = 1;; power *= 10) {
        for (const Coord spacing : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(spacing) * cellSize >= pixels || spacing > Camera::farthest) {
                return spacing;
            }
        }
    }
}

void paintRuler(const Stage& stage, Qt::Orientation orientation) {
    QPainter& painter = stage.painter;
    const bool across = orientation == Qt::Horizontal;
    const Rect squares = stage.squaresInView();
    const Coord low = across ? squares.min.x : squares.min.y;
    const Coord high = across ? squares.max.x : squares.max.y;
    const QFontMetricsF metrics(painter.font());
    const double widest = std::max(metrics.horizontalAdvance(Wording::number(low)),
                                   metrics.horizontalAdvance(Wording::number(high)));
    // A long number on the left ruler is turned to run along it.
    const bool turned = !across && widest > rulerMargins.left() - 4;
    const double length = across || turned ? widest : metrics.height();
    const Coord spacing = labelSpacing(stage.cellSize(), length * 1.25 + 10);
    for (Coord value = -floorDiv(-low, spacing) * spacing; value <= high; value += spacing) {
        const QPointF centre =
            stage.camera.centreOf(across ? Point{value, squares.min.y} : Point{squares.min.x, value});
        const double at = across ? centre.x() : centre.y();
        if (at - length / 2 < (across ? stage.clear.left() : stage.clear.top()) ||
            at + length / 2 > (across ? stage.clear.right() : stage.clear.bottom())) {
            continue;
        }
        painter.fillRect(across ? QRectF(at, stage.clear.bottom(), 1, 4)
                                : QRectF(stage.clear.left() - 4, at, 4, 1),
                         stage.theme.mutedText);
        painter.save();
        painter.translate(across ? QPointF(at, stage.area.bottom() - rulerMargins.bottom() / 2 + 1)
                                 : QPointF(rulerMargins.left() / 2 - 2, at));
        painter.rotate(turned ? -90 : 0);
        painter.drawText(QRectF(-150, -20, 300, 40), Qt::AlignCenter, Wording::number(value));
        painter.restore();
    }
}

} // namespace

void paintGround(const Stage& stage) {
    const Rect squares = stage.squaresInView();
    if (squares != stage.view()) {
        stage.painter.fillRect(stage.area, stage.theme.table);
    }
    if (squares.isEmpty()) {
        return;
    }
    stage.painter.fillRect(stage.camera.rectOf(squares), groundColour(stage.theme));
    if (!stage.isShaded && stage.cellSize() >= 14) {
        const QColor dark = stage.theme.dark ? QColor(0x2B, 0x3C, 0x42) : QColor(0xE2, 0xEC, 0xE8);
        for (const Point square : squares) {
            if ((square.x + square.y) % 2 == 0) {
                stage.painter.fillRect(stage.camera.rectOf(square), dark);
            }
        }
    }
}

void paintLinesAndBlocks(const Stage& stage) {
    QPainter& painter = stage.painter;
    const Rect squares = stage.squaresInView();
    if (squares.isEmpty()) {
        return;
    }
    const double size = stage.cellSize();
    if (size >= smallestLinedCell) {
        paintGrid(painter, stage.camera, squares, withAlpha(stage.theme.text, std::min(0.11, size / 200)));
    }
    if (stage.scene.board) {
        painter.setPen(QPen(stage.theme.mutedText, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(stage.camera.rectOf(stage.view().grown(1).intersected(stage.scene.squares())));
    }
    const QColor stone = stage.theme.dark ? QColor(0x84, 0x92, 0x98) : QColor(0x39, 0x46, 0x4B);
    const double inset = size >= 14 ? size * 0.07 : std::min(0.0, (size - 2) / 2);
    painter.setRenderHint(QPainter::Antialiasing, size >= 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(stone);
    const auto& blocked = stage.scene.blocked;
    for (auto square = blocked.lower_bound(squares.min); square != blocked.end() && *square <= squares.max;
         ++square) {
        if (!squares.contains(*square)) {
            continue;
        }
        const QRectF box = stage.camera.rectOf(*square).adjusted(inset, inset, -inset, -inset);
        if (size >= 24) {
            painter.drawRoundedRect(box, size * 0.12, size * 0.12);
        } else {
            painter.fillRect(box, stone);
        }
    }
}

void paintRulers(const Stage& stage) {
    QPainter& painter = stage.painter;
    const QRectF& clear = stage.clear;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(stage.area.topLeft(), clear.bottomLeft()), stage.theme.card);
    painter.fillRect(QRectF(QPointF(0, clear.bottom()), stage.area.bottomRight()), stage.theme.card);
    painter.fillRect(QRectF(clear.left() - 1, 0, 1, clear.height()), stage.theme.gridLine);
    painter.fillRect(QRectF(clear.left() - 1, clear.bottom(), clear.width() + 1, 1), stage.theme.gridLine);
    painter.setFont(scaledFont(painter.font(), 0.85));
    painter.setPen(stage.theme.mutedText);
    if (!stage.squaresInView().isEmpty()) {
        paintRuler(stage, Qt::Horizontal);
        paintRuler(stage, Qt::Vertical);
    }
    painter.restore();
}

} // namespace linkleap
