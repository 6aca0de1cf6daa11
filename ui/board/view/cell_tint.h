#pragma once

#include "shell/grid/camera.h"

#include <QImage>
#include <QPainter>

namespace linkleap {

/// Lays `tintOf(cell)`, a premultiplied colour, over each of the cells. One pixel for each, stretched, is
/// many times quicker than 65,536 small rectangles. Where cells are smaller than pixels, only one in several
/// is asked.
template <class TintOf>
void tintCells(QPainter& painter, Rect cells, const QRectF& area, TintOf tintOf) {
    if (cells.isEmpty()) {
        return;
    }
    const auto stride =
        static_cast<Coord>(std::max(1.0, static_cast<double>(cells.height()) / std::max(1.0, area.height())));
    const Point last{(cells.width() - 1) / stride, (cells.height() - 1) / stride};
    QImage pixels(static_cast<int>(last.x + 1), static_cast<int>(last.y + 1),
                  QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(pixels.bits());
    for (const Point sample : Rect{{0, 0}, last}) {
        *pixel++ = tintOf(cells.min + sample * stride);
    }
    painter.drawImage(area, pixels);
}

template <class TintOf>
void tintCells(QPainter& painter, Rect cells, const Camera& camera, TintOf tintOf) {
    tintCells(painter, cells, camera.rectOf(cells), tintOf);
}

} // namespace linkleap
