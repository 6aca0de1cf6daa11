#pragma once

#include "knight/scene.h"
#include "shell/camera.h"
#include "shell/theme.h"

class QPainter;

namespace linkleap {

/// What every layer of the canvas draws with.
struct Stage {
    QPainter& painter;
    const Camera& camera;
    const Theme& theme;
    const Scene& scene;
    /// The whole canvas, and the part that the rulers leave free.
    QRectF area;
    QRectF clear;
    /// The square under the pointer or the cursor. An exported picture has none.
    std::optional<Point> pointed;
    /// Whether the squares are coloured, as by the heat map.
    bool isShaded;

    double cellSize() const { return camera.cellSize(); }
    Rect view() const { return camera.cellsIn(area); }
    Rect squaresInView() const { return view().intersected(scene.squares()); }
    /// Far squares have pixel positions that QPainter cannot take, so each mark asks this first.
    bool shows(Point square) const {
        return area.adjusted(-80, -80, 80, 80).contains(camera.centreOf(square));
    }
};

/// The radius of the marks for the start and the target, which stay in sight at any zoom.
inline double markerRadius(double cellSize) {
    return std::clamp(cellSize * 0.43, 11.0, 34.0);
}

} // namespace linkleap
