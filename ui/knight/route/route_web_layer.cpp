#include "knight/route/route_web_layer.h"

#include "knight/canvas/echo_layer.h"
#include "knight/canvas/marks.h"
#include "knight/canvas/move_layer.h"
#include "shell/grid/route_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>
#include <set>

namespace linkleap {
namespace {

using WebJumps = std::vector<const RouteWeb::Jump*>;

constexpr double smallestCountedCell = 24;
constexpr double smallestArrowedCell = 18;

/// White text is legible on both.
QColor webInk(bool standsOut) {
    return standsOut ? QColor(0xD9, 0x48, 0x0F) : QColor(0x27, 0x54, 0xA8);
}

/// The most used first. Zoomed in, a long move can cross the view with neither end in it.
WebJumps jumpsInView(const Stage& stage, const RouteWeb& web) {
    const Rect view = stage.scene.wrap.any() ? stage.scene.squares() : stage.view().grown(1);
    WebJumps jumps;
    for (const RouteWeb::Jump& jump : web.jumps()) {
        if (!Rect::spanning(jump.from, jump.to).intersected(view).isEmpty()) {
            jumps.push_back(&jump);
        }
        if (jumps.size() == mostDrawnJumps) {
            break;
        }
    }
    return jumps;
}

double stopRadius(const Stage& stage) {
    return stage.cellSize() >= smallestCountedCell ? std::clamp(stage.cellSize() * 0.26, 8.0, 17.0)
                                                   : stage.cellSize() * 0.16;
}

/// A long count would cover its neighbours, so it is given as a share.
QString usageText(const RouteWeb& web, RouteWeb::Usage usage) {
    if (web.size() < 1000) {
        return QString::number(usage.routes);
    }
    return usage.share < 0.01 ? QStringLiteral("<1%") : QString::number(qRound(usage.share * 100)) + u'%';
}

/// `weight` is 1 for the most used jump.
void paintWebJump(const Stage& stage, const RouteWeb::Jump& jump, double weight, bool standsOut) {
    const double thickest = std::clamp(stage.cellSize() * 0.17, 4.0, 10.0);
    const double width = 1 + (thickest - 1) * weight;
    if (stage.cellSize() >= smallestArrowedCell || stage.scene.wrap.any()) {
        const QColor ink = stage.theme.dark && !standsOut ? QColor(0xC5, 0xDB, 0xFF) : webInk(standsOut);
        paintMove(stage, jump.from, jump.to, ink, width,
                  jump.to == stage.scene.target ? markerRadius(stage.cellSize()) : stopRadius(stage));
    } else { // the light edges of so many lines would hide them
        const QColor ink = standsOut ? webInk(true) : stage.theme.text;
        stage.painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::FlatCap));
        stage.painter.drawLine(stage.camera.centreOf(jump.from), stage.camera.centreOf(jump.to));
    }
}

void paintWebStops(const Stage& stage, const RouteWeb& web, const WebJumps& jumps) {
    std::set<Point> places{stage.scene.start, stage.scene.target};
    const auto paintAt = [&](std::optional<Point> place, Point square, const QColor& colour) {
        if (place && stage.shows(*place) && places.insert(*place).second) {
            paintDisc(stage.painter, stage.camera.centreOf(*place), stopRadius(stage), colour,
                      stage.cellSize() >= smallestCountedCell ? usageText(web, web.usageOf(square))
                                                              : QString());
        }
    };
    for (const RouteWeb::Jump* jump : jumps) {
        paintAt(jump->to, jump->to, webInk(jump->to == stage.pointed));
        const EchoedEnds echoes = echoedEnds(stage, jump->from, jump->to);
        paintAt(echoes.from, jump->from, echoedStop);
        paintAt(echoes.to, jump->to, echoedStop);
    }
}

} // namespace

void paintRouteWeb(const Stage& stage, const RouteWeb& web) {
    WebJumps jumps = jumpsInView(stage, web);
    std::ranges::reverse(jumps);
    const auto isPointedAt = [&](const RouteWeb::Jump* jump) {
        return jump->from == stage.pointed || jump->to == stage.pointed;
    };
    std::ranges::stable_sort(jumps, {}, isPointedAt);
    stage.painter.save();
    stage.painter.setRenderHint(QPainter::Antialiasing);
    // Width alone tells thin lines apart too little, so they are fainter as well.
    const double faintest = stage.cellSize() >= smallestArrowedCell ? 0.3 : 0.1;
    const double dimming =
        stage.cellSize() >= smallestCountedCell && std::ranges::any_of(jumps, isPointedAt) ? 0.4 : 1;
    for (const RouteWeb::Jump* jump : jumps) {
        const double weight = jump->usage.share / web.jumps().front().usage.share;
        stage.painter.setOpacity(isPointedAt(jump) ? 1
                                                   : dimming * std::lerp(faintest, 1.0, std::sqrt(weight)));
        paintWebJump(stage, *jump, weight, isPointedAt(jump));
    }
    stage.painter.setOpacity(1);
    if (stage.cellSize() >= smallestArrowedCell) {
        paintWebStops(stage, web, jumps);
    }
    for (const RouteWeb::Jump* jump : jumps) {
        // The middle of a move across a joined edge is not between its ends.
        if (isPointedAt(jump) && stage.cellSize() >= smallestCountedCell && !stage.scene.wrap.any()) {
            paintLabel(stage.painter, usageText(web, jump->usage),
                       (stage.camera.centreOf(jump->from) + stage.camera.centreOf(jump->to)) / 2, stage.clear,
                       stage.theme.card, stage.theme.text);
        }
    }
    stage.painter.restore();
    stage.explain(
        QCoreApplication::translate("linkleap::RouteActivity", "Thicker: more routes"),
        [](QPainter& painter, QPointF centre) {
            paintArrow(painter, {centre - QPointF(10, 0), centre + QPointF(10, 0)}, webInk(false), 4, 11);
        });
    if (stage.cellSize() >= smallestCountedCell) {
        stage.explain(QCoreApplication::translate("linkleap::RouteActivity", "Routes that land here"),
                      [](QPainter& painter, QPointF centre) {
                          paintDisc(painter, centre, 9, webInk(false), QStringLiteral("n"));
                      });
    }
}

} // namespace linkleap
