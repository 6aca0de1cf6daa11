#include "knight/route/route_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/canvas/marks.h"
#include "knight/coverage.h"
#include "knight/route/route_layer.h"
#include "knight/route/route_web_layer.h"
#include "knight/route_summary.h"
#include "knight/wording.h"
#include "shell/grid/route_painter.h"
#include "solver/geometry.h"

#include <QLocale>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace linkleap {

RouteActivity::RouteActivity(const ActivityContext& context)
    : Activity(context, {.name = tr("&Route"),
                         .icon = u"route"_s,
                         .key = Qt::Key_R,
                         .tip = tr("Drag the piece and the flag, and see the shortest route"),
                         .hint = tr("Drag the piece or the flag. Drag the board to pan, and scroll to zoom."),
                         .allowsHeatMap = true,
                         .hasLegend = true,
                         .steps = true}),
      browser_(context.document, context.finder, context.solver), strip_(new RouteStrip(context, browser_)) {
    connect(strip_, &RouteStrip::stepChanged, this, &RouteActivity::showStep);
    connect(&browser_, &RouteBrowser::chosenByUser, this, &RouteActivity::showChoice);
    connect(&browser_, &RouteBrowser::webChanged, this, &Activity::changed);
}

void RouteActivity::showStep() {
    const Point square = pieceSquare();
    if (strip_->step() > 0 && !canvas().visibleCells().grown(-1).contains(square) &&
        allSquares.contains(square)) {
        canvas().fit({square, square}, canvas().camera().cellSize());
    }
    emit changed();
}

Rect RouteActivity::contents() const {
    // One view holds all the routes, so that it need not move from one to the next.
    const bool browses = browser_.showsAll() || browser_.index();
    return browses && browser_.web() != nullptr && finder().isCurrent() && !browser_.isSearching()
               ? browser_.web()->extent()
               : Activity::contents();
}

void RouteActivity::showChoice() {
    if (canvas().isFitted() && contents().intersected(canvas().wholeSquaresInView()) != contents()) {
        canvas().fitContents();
    }
}

QString RouteActivity::remarkOn(Point square) const {
    const RouteWeb* web = browser_.shownWeb();
    const RouteWeb::Usage usage = web != nullptr ? web->usageOf(square) : RouteWeb::Usage{};
    if (web == nullptr || usage.share == 0) {
        return {};
    }
    return web->isCounted()
               ? tr("on %1 of the %2 routes").arg(Wording::number(usage.routes), Wording::number(web->size()))
               : tr("on %1% of the routes").arg(QLocale().toString(usage.share * 100, 'g', 3));
}

Point RouteActivity::pieceSquare() const {
    return browser_.route() != nullptr && strip_->step() > 0 ? squareAfter(*browser_.route(), strip_->step())
                                                             : scene().start;
}

void RouteActivity::paint(const Stage& stage) const {
    if (!stage.showsAnswer) {
        paintMarkers(stage, scene().start, stage.theme.accent);
    } else if (const RouteWeb* web = browser_.shownWeb()) {
        paintRouteWeb(stage, *web);
        paintMarkers(stage, scene().start, stage.theme.accent);
    } else if (const Route* route = browser_.route()) {
        paintRoute(stage, *route, strip_->step() > 0 ? strip_->step() : route->moveCount());
        paintMarkers(stage, pieceSquare(), stage.theme.accent);
        paintLastNumber(stage, *route);
    } else if (finder().isOutOfReach()) {
        paintObstacle(stage);
    } else {
        paintMarkers(stage, scene().start, stage.theme.mutedText);
    }
}

Crossings RouteActivity::crossings(const Stage& stage) const {
    return browser_.route() != nullptr ? crossingsOf(stage, *browser_.route()) : Crossings();
}

void RouteActivity::paintObstacle(const Stage& stage) const {
    const Obstacle obstacle = finder().answer()->obstacle;
    const std::optional<Point> nearest = finder().surroundings().nearest;
    if (obstacle == Obstacle::Direction) {
        // The two edges of the directions in which the piece can go.
        QPainterPath path;
        for (const Point edge : coverageOf(scene().piece).edges) {
            const auto part =
                clipLeg(scene().start, {edge, Camera::farthest}, stage.view().grown(kingLength(edge)));
            if (part && edge != Point{}) {
                path.moveTo(stage.camera.centreOf(scene().start + edge * part->first));
                path.lineTo(stage.camera.centreOf(scene().start + edge * part->second));
            }
        }
        stage.painter.setRenderHint(QPainter::Antialiasing);
        stage.painter.strokePath(path, QPen(withAlpha(stage.theme.card, 0.8), 4));
        stage.painter.strokePath(path, QPen(stage.theme.danger, 2, Qt::DashLine));
    } else if (!stage.isShaded && stage.cellSize() >= 8) { // the heat map shows the same pattern
        for (const Point square : finder().surroundings().reachable) {
            if (stage.shows(square)) {
                paintDisc(stage.painter, stage.camera.centreOf(square), stage.cellSize() * 0.14,
                          stage.theme.accent);
            }
        }
    }
    if (nearest && stage.shows(*nearest)) {
        stage.painter.setOpacity(0.8);
        paintFlag(stage.painter, stage.camera.centreOf(*nearest), markerRadius(stage.cellSize()) * 0.85,
                  stage.theme.accent, stage.theme);
        stage.painter.setOpacity(1);
    }
    paintMarkers(stage, scene().start, stage.theme.danger);
    // Each label goes on the side of its square that is away from `avoid`.
    const auto paintCallout = [&](Point square, Point avoid, const QString& text, const QColor& plate) {
        const QPointF centre = stage.camera.centreOf(square);
        if (stage.clear.contains(centre)) {
            const double offset = (markerRadius(stage.cellSize()) + 16) * (avoid.y > square.y ? 1 : -1);
            paintLabel(stage.painter, text, centre + QPointF(0, offset), stage.clear, plate,
                       stage.theme.onAccent);
        }
    };
    paintCallout(scene().target, nearest.value_or(scene().start),
                 Wording::obstacleLabel(scene().piece, obstacle), stage.theme.danger);
    if (nearest) {
        paintCallout(*nearest, scene().target + Point{0, 1}, tr("Nearest"), stage.theme.accent);
    }
}

std::optional<Point> RouteActivity::clickableAt(const Pointer& pointer) const {
    const std::optional<Point> offer = finder().surroundings().nearest;
    return offer && pointer.isOnMarker(*offer) ? offer : std::nullopt;
}

} // namespace linkleap
