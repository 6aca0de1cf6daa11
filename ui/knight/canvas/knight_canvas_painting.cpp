#include "knight/canvas/board_layer.h"
#include "knight/canvas/echo_layer.h"
#include "knight/canvas/knight_canvas.h"
#include "shell/grid/route_painter.h"

#include <QPainter>

// The order in which the canvas's layers are drawn.
namespace linkleap {

std::optional<Shading> KnightCanvas::shading(const HeatMap& heat, Rect squares, int level) const {
    if (!showsHeat()) {
        return activity_->shading(squares, level);
    }
    Samples samples = heat.samples();
    const QString title =
        samples.level == 0 ? tr("Moves from the start") : tr("Moves from the start, sampled");
    Shading colours(std::move(samples), title, tr("Out of reach"));
    if (colours.scale.anyUnreachable && colours.samples.level == 0) {
        // Blocked squares have a look of their own, so the legend speaks only of open ones.
        colours.scale.anyUnreachable = false;
        for (const Point square : colours.samples.distances.window()) {
            if (colours.samples.distances.at(square) == DistanceField::unreachable &&
                !scene().blocked.contains(square)) {
                colours.scale.anyUnreachable = true;
                break;
            }
        }
    }
    if (activity_->countsOnSquares()) {
        colours.scale.writtenFrom.reset();
    }
    return colours;
}

void KnightCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::optional<Point> pointed = pointedSquare();
    const std::optional<Shading> colours = shading(heat_, visibleCells().intersected(scene().squares()),
                                                   HeatLayer::levelFor(camera().cellSize()));
    const Stage stage{.painter = painter,
                      .camera = camera(),
                      .theme = theme(),
                      .scene = scene(),
                      .moves = tracer(),
                      .area = rect(),
                      .clear = QRectF(rect()).marginsRemoved(rulerMargins),
                      .pointed = pointed,
                      .isShaded = colours.has_value()};
    paintGround(stage);
    if (colours) {
        heatLayer_.paint(stage, colours->samples, colours->scale, activity_->crossings(stage));
    }
    paintLinesAndBlocks(stage);
    paintEdges(stage);
    activity_->paint(stage);
    if (colours) {
        paintLegend(stage, *colours);
    }
    if (pointed) {
        paintPointer(stage, *pointed);
    }
    paintRulers(stage);
    if (pointed) {
        paintReadout(stage, *pointed);
    }
}

// The heat map can do without its legend, since a square's label gives its distance.
void KnightCanvas::paintLegend(const Stage& stage, const Shading& colours) const {
    if (isCramped() && showsHeat()) {
        return;
    }
    const double scale = isCramped() ? legendScale : 1;
    stage.painter.save();
    stage.painter.translate(stage.clear.bottomRight() * (1 - scale));
    stage.painter.scale(scale, scale);
    HeatLayer::paintLegend(stage, colours);
    stage.painter.restore();
}

void KnightCanvas::paintPointer(const Stage& stage, Point square) const {
    if (stage.cellSize() >= 8 && !showsCursor() && stage.shows(square)) {
        stage.painter.setPen(QPen(withAlpha(theme().text, 0.6), 1.5));
        stage.painter.setBrush(Qt::NoBrush);
        stage.painter.drawRect(camera().rectOf(square));
    }
    if (stage.shows(cursorCell())) {
        paintCursor(stage.painter);
    }
}

void KnightCanvas::paintReadout(const Stage& stage, Point square) const {
    // It goes under an axis that lies along the board's edge, and above one that has a band.
    const bool edgeIsInView = camera().rectOf(echoOn(stage)).bottom() <= stage.clear.bottom();
    const QRectF room =
        edgeIsInView ? stage.area.adjusted(6, 0, -6, -2) : stage.clear.adjusted(10, 10, -10, -10);
    paintLabel(stage.painter, describeSquare(square), room.bottomLeft(), room, theme().card, theme().text);
}

} // namespace linkleap
