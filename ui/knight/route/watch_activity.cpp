#include "knight/route/watch_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/route/route_layer.h"
#include "solver/plane/corridor.h"

#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Only the stretch that is near the view is drawn, since the whole may be millions of pixels long.
void shadeCorridor(const Stage& stage, Pruning pruning) {
    const QLineF axis(stage.camera.centreOf(stage.scene.start), stage.camera.centreOf(stage.scene.target));
    const double step = Corridor(stepsOf(stage.scene.piece), {}).longestStep() * stage.cellSize();
    const bool isSafe = pruning == Pruning::SafeCorridor;
    const double radius = std::max(1.5, isSafe ? Corridor::safeSteps * step : step);
    const QTransform fromAxis = QTransform::fromTranslate(axis.x1(), axis.y1()).rotate(-axis.angle());
    const QRectF near = fromAxis.inverted().mapRect(stage.area).adjusted(-radius, -radius, radius, radius);
    const double from = std::max(0.0, near.left());
    const double to = std::min(axis.length(), near.right());
    if (pruning == Pruning::None || from > to || near.top() > 0 || near.bottom() < 0) {
        return;
    }
    const double cap = isSafe ? radius : 0;
    QPainterPath outline;
    outline.addRoundedRect(QRectF(from - cap, -radius, to - from + 2 * cap, 2 * radius), cap, cap);
    stage.painter.save();
    useInk(stage.painter, QPen(withAlpha(stage.theme.accent, 0.9), radius < 8 ? 1 : 2),
           withAlpha(stage.theme.accent, 0.14));
    stage.painter.drawPath(fromAxis.map(outline));
    stage.painter.restore();
}

} // namespace

WatchActivity::WatchActivity(const ActivityContext& context)
    : Activity(context,
               {.name = tr("&Watch"),
                .icon = u"search"_s,
                .key = Qt::Key_W,
                .tip = tr("Watch the search spread, with and without pruning"),
                .hint = tr("Each button counts the squares that its search visits. The piece and the "
                           "flag can still be dragged."),
                .hasLegend = true,
                .steps = true,
                .plays = true}),
      player_(context.document, context.solver),
      strip_(new SearchStrip(player_, context.finder, context.steps)) {
    connect(&player_.playback(), &Playback::changed, this, &Activity::changed);
    connect(&player_, &SearchPlayer::presented, &context.canvas, &KnightCanvas::fitContents);
}

Rect WatchActivity::contents() const {
    const SearchReplay* replay = player_.shown();
    if (replay == nullptr) {
        return Activity::contents();
    }
    // A search that gave up leaves the target out: beside one that far, the search would be a speck.
    const bool gaveUp = replay->outcome == SearchReplay::Outcome::TooLarge;
    return gaveUp ? replay->extent : including(replay->extent, scene().target);
}

std::optional<Shading> WatchActivity::shading(Rect squares, int level) const {
    Shading layers(player_.samples(squares, level), tr("Layer of the search"), tr("Not visited"));
    // The scale is that of the whole search, so that a layer keeps its colour as the search goes on.
    layers.scale.low = 0;
    layers.scale.high = player_.playback().range().last;
    return layers;
}

void WatchActivity::paint(const Stage& stage) const {
    shadeCorridor(stage, player_.pruning());
    const SearchReplay* replay = player_.shown();
    const bool finished = replay != nullptr && player_.playback().isAtEnd();
    if (finished && replay->route) {
        paintRoute(stage, *replay->route, replay->route->moveCount());
    }
    const bool missed = finished && replay->outcome == SearchReplay::Outcome::RanOut;
    paintMarkers(stage, scene().start, missed ? stage.theme.danger : stage.theme.accent);
}

} // namespace linkleap
