#include "knight/route_activity.h"

#include "knight/knight_canvas.h"
#include "knight/route_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"

using namespace Qt::StringLiterals;

namespace linkleap {

RouteActivity::RouteActivity(const ActivityContext& context)
    : Activity(context, {.name = tr("&Route"),
                         .icon = u"solution"_s,
                         .key = Qt::Key_R,
                         .tip = tr("Drag the piece and the flag, and see the shortest route"),
                         .hint = tr("Drag the piece or the flag. Drag the board to pan, and scroll to zoom."),
                         .allowsHeatMap = true,
                         .hasLegend = true,
                         .steps = true}),
      strip_(new RouteStrip(context.document, context.finder, context.steps.back, context.steps.forward)) {
    connect(strip_, &RouteStrip::stepChanged, this, &RouteActivity::showStep);
    connect(strip_, &RouteStrip::offerTaken, &context.document, &SceneDocument::placeTarget);
}

void RouteActivity::showStep(std::int64_t moves) {
    if (std::exchange(step_, moves) != moves && finder().route() != nullptr && moves > 0) {
        const Point square = squareAfter(*finder().route(), moves);
        if (!canvas().visibleCells().grown(-1).contains(square) && allSquares.contains(square)) {
            canvas().fit({square, square}, canvas().camera().cellSize());
        }
    }
    emit changed();
}

Point RouteActivity::pieceSquare() const {
    return finder().route() != nullptr && step_ > 0 ? squareAfter(*finder().route(), step_) : scene().start;
}

void RouteActivity::paint(const Stage& stage) const {
    if (const Route* route = finder().route()) {
        paintRoute(stage, *route, step_ > 0 ? step_ : route->moveCount());
        paintMarkers(stage, pieceSquare(), stage.theme.accent);
        paintLastNumber(stage, *route);
    } else if (finder().isOutOfReach()) {
        paintObstacle(stage);
    } else {
        paintMarkers(stage, scene().start, stage.theme.mutedText);
    }
}

void RouteActivity::paintObstacle(const Stage& stage) const {
    const Obstacle obstacle = finder().answer()->obstacle;
    const std::optional<Point> nearest = finder().surroundings().nearest;
    if (obstacle == Obstacle::Direction) {
        paintConeEdges(stage);
    } else if (!stage.isShaded) { // the heat map shows the same pattern
        paintReachable(stage, finder().surroundings().reachable);
    }
    if (nearest) {
        paintOffer(stage, *nearest);
    }
    paintMarkers(stage, scene().start, stage.theme.danger);
    paintCallout(stage, scene().target, nearest.value_or(scene().start),
                 Wording::obstacleLabel(scene().piece, obstacle), stage.theme.danger);
    if (nearest) {
        paintCallout(stage, *nearest, scene().target + Point{0, 1}, tr("Nearest"), stage.theme.accent);
    }
}

std::optional<Point> RouteActivity::clickableAt(const Pointer& pointer) const {
    const std::optional<Point> offer = finder().surroundings().nearest;
    return offer && pointer.isOnMarker(*offer) ? offer : std::nullopt;
}

} // namespace linkleap
