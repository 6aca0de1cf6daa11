#include "knight/board_layer.h"
#include "knight/knight_canvas.h"
#include "knight/route_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"
#include "shell/route_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

// The order in which the canvas's layers are drawn, on the screen and in exported pictures alike.
namespace linkleap {

void KnightCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintView(painter, true);
}

void KnightCanvas::paintView(QPainter& painter, bool withPointer) {
    const Stage stage{painter, camera(), theme(),
                      scene(), rect(),   QRectF(rect()).marginsRemoved(rulerMargins)};
    const bool watching = activity_ == Activity::Watch;
    const Samples samples =
        watching ? player_.samples(stage.squaresInView(), HeatLayer::levelFor(stage.cellSize()))
                 : heat_.samples();
    HeatScale scale = HeatScale::of(samples);
    if (watching) { // so that a layer keeps its colour as the search goes on
        scale.low = 0;
        scale.high = player_.lastLayer();
    }
    paintGround(stage, !watching && !showsHeat());
    heatLayer_.paint(stage, samples, scale);
    paintLinesAndBlocks(stage);
    if (watching) {
        paintSearch(stage);
        HeatLayer::paintLegend(stage, scale, tr("Layer of the search"), tr("Not visited"));
    } else if (activity_ == Activity::ByHand) {
        paintWalk(stage, withPointer);
    } else {
        paintAnswer(stage);
    }
    if (showsHeat()) {
        HeatLayer::paintLegend(stage, scale,
                               samples.level == 0 ? tr("Moves from the start")
                                                  : tr("Moves from the start, sampled"),
                               tr("Out of reach"));
    }
    if (withPointer) {
        paintReadout(stage);
    }
    paintRulers(stage);
}

void KnightCanvas::paintAnswer(const Stage& stage) const {
    if (const Route* route = finder_.route()) {
        paintRoute(stage, *route, routeStep_ > 0 ? routeStep_ : route->moveCount());
        paintMarkers(stage, routeStep_ > 0 ? squareAfter(*route, routeStep_) : scene().start, theme().accent);
        paintLastNumber(stage, *route);
    } else if (finder_.isOutOfReach()) {
        const Obstacle obstacle = finder_.answer()->obstacle;
        const auto nearest = finder_.surroundings().nearest;
        if (obstacle == Obstacle::Direction) {
            paintConeEdges(stage);
        } else if (!showsHeat()) { // which would show the same pattern
            paintReachable(stage, finder_.surroundings().reachable);
        }
        if (nearest) {
            paintOffer(stage, *nearest);
        }
        paintMarkers(stage, scene().start, theme().danger);
        paintCallout(stage, scene().target, nearest.value_or(scene().start), Wording::obstacleLabel(obstacle),
                     theme().danger);
        if (nearest) {
            paintCallout(stage, *nearest, scene().target + Point{0, 1}, tr("Nearest"), theme().accent);
        }
    } else {
        paintMarkers(stage, scene().start, theme().mutedText);
    }
}

void KnightCanvas::paintWalk(const Stage& stage, bool withPointer) const {
    Route walk(scene().start);
    for (const Point square : scene().walk) {
        walk.append(square - walk.end());
    }
    paintRoute(stage, walk, walk.moveCount());
    paintLandings(stage, landings_, withPointer ? pointedSquare() : std::nullopt);
    paintMarkers(stage, walk.end(), walk.end() == scene().target ? theme().success : theme().accent);
}

void KnightCanvas::paintSearch(const Stage& stage) const {
    paintCorridor(stage, player_.pruning());
    const SearchReplay* replay = player_.shown();
    const bool finished = replay != nullptr && player_.layer() == replay->lastLayer();
    if (finished && replay->route) {
        paintRoute(stage, *replay->route, replay->route->moveCount());
    }
    const bool missed = finished && replay->outcome == SearchReplay::Outcome::RanOut;
    paintMarkers(stage, scene().start, missed ? theme().danger : theme().accent);
}

void KnightCanvas::paintReadout(const Stage& stage) const {
    const auto square = pointedSquare();
    if (!square) {
        return;
    }
    if (stage.cellSize() >= 8 && !showsCursor() && stage.shows(*square)) {
        stage.painter.setPen(QPen(withAlpha(theme().text, 0.6), 1.5));
        stage.painter.setBrush(Qt::NoBrush);
        stage.painter.drawRect(camera().rectOf(*square));
    }
    if (stage.shows(cursorCell())) {
        paintCursor(stage.painter);
    }
    paintLabel(stage.painter, describeSquare(*square), stage.clear.bottomLeft(),
               stage.clear.adjusted(10, 10, -10, -10), theme().card, theme().text);
}

QByteArray KnightCanvas::toPng() {
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.setDotsPerMeterX(qRound(logicalDpiX() / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QPainter painter(&image);
    painter.setFont(font());
    paintView(painter, false);
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray KnightCanvas::toSvg() {
    QBuffer file;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&file);
    drawing.setSize(size());
    drawing.setViewBox(rect());
    drawing.setResolution(logicalDpiX());
    drawing.setTitle(tr("Linkleap knight scene"));
    drawing.setDescription(Wording::coverage(scene().piece));
    QPainter painter(&drawing);
    painter.setFont(font());
    paintView(painter, false);
    painter.end();
    return file.data();
}

} // namespace linkleap
