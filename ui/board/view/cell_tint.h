#pragma once

#include "shell/grid/camera.h"

#include <QImage>
#include <QPainter>

namespace linkleap {

/// Lays `tintOf(cell)`, a premultiplied colour, over each of the cells. One pixel for each, stretched, is
/// many times quicker than 65,536 small rectangles.
template <class TintOf>
void tintCells(QPainter& painter, Rect cells, const Camera& camera, TintOf tintOf) {
    if (cells.isEmpty()) {
        return;
    }
    QImage pixels(static_cast<int>(cells.width()), static_cast<int>(cells.height()),
                  QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(pixels.bits());
    for (const Point cell : cells) {
        *pixel++ = tintOf(cell);
    }
    painter.drawImage(camera.rectOf(cells), pixels);
}

} // namespace linkleap
