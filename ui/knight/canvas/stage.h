#pragma once

#include "knight/move_tracer.h"
#include "shell/grid/camera.h"
#include "shell/style/theme.h"

#include <functional>
#include <map>

class QPainter;

namespace linkleap {

/// The marks that a figure's key explains.
enum class Mark : std::uint8_t {
    Start,
    Piece,
    Target,
    Landing,
    Blocked,
    Man,
    Leg,
    ShutMove,
    CutMove,
    Hurdle,
    JoinedEdge,
    Echo
};

/// What a figure's key has to explain, collected while its board is drawn.
struct FigureKey {
    /// Draws a mark of about 22 x 22 pixels round a point.
    using Sample = std::function<void(QPainter&, QPointF)>;

    std::set<Mark> marks;
    /// An activity's own marks, each with its meaning.
    std::vector<std::pair<QString, Sample>> others;
};

/// Squares whose middle a route's line passes over, each with the step of that move.
using Crossings = std::map<Point, Point>;

/// What every layer of the canvas draws with.
struct Stage {
    QPainter& painter;
    const Camera& camera;
    const Theme& theme;
    const Scene& scene;
    MoveTracer& moves;
    /// The whole canvas, and the part that the rulers leave free.
    QRectF area;
    QRectF clear;
    /// The square under the pointer or the cursor. An exported picture has none.
    std::optional<Point> pointed;
    /// Whether the squares are coloured, as by the heat map.
    bool isShaded;
    /// Only a figure has one.
    FigureKey* key = nullptr;
    /// False in a figure of the question alone.
    bool showsAnswer = true;

    /// Each adds a row to a figure's key, unless that row is there already. The last shows a square of that
    /// colour.
    void note(Mark mark) const;
    void explain(const QString& meaning, FigureKey::Sample sample) const;
    void explain(const QString& meaning, const QColor& colour) const;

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
    return std::clamp(cellSize * 0.43, 11.0, 27.0);
}

} // namespace linkleap
