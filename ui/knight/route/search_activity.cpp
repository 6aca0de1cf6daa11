#include "knight/route/search_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/canvas/marks.h"
#include "knight/route/route_layer.h"
#include "knight/route_summary.h"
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

SearchActivity::SearchActivity(const ActivityContext& context)
    : Activity(context,
               {.name = tr("&Search"),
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

const Route* SearchActivity::missedRoute() const {
    const Route* truth = finder().isCurrent() ? finder().route() : nullptr;
    const SearchReplay* replay = player_.shown();
    return truth != nullptr && replay != nullptr && replay->contradicts(truth->moveCount()) ? truth : nullptr;
}

Rect SearchActivity::contents() const {
    const SearchReplay* replay = player_.shown();
    if (replay == nullptr) {
        return Activity::contents();
    }
    // A search that gave up leaves the target out: beside one that far, the search would be a speck.
    const bool gaveUp = replay->outcome == SearchReplay::Outcome::TooLarge;
    Rect shown = gaveUp ? replay->extent : including(replay->extent, scene().target);
    if (const Route* missed = missedRoute()) {
        shown = including(including(shown, extentOf(*missed).min), extentOf(*missed).max);
    }
    for (const SearchReplay::Cut& cut : replay->cuts) {
        shown = including(shown, cut.to);
    }
    return shown;
}

std::optional<Shading> SearchActivity::shading(Rect squares, int level) const {
    Shading layers(player_.samples(squares, level), tr("Layer of the search"), tr("Not visited"));
    // The scale is that of the whole search, so that a layer keeps its colour as the search goes on.
    layers.scale.low = 0;
    layers.scale.high = player_.playback().range().last;
    return layers;
}

void SearchActivity::paintCuts(const Stage& stage, const SearchReplay& replay) const {
    for (const SearchReplay::Cut& cut : replay.cuts) {
        if (player_.playback().isAtEnd() || cut.layer <= player_.playback().position()) {
            paintCutMove(stage, cut.from, cut.to);
        }
    }
}

void SearchActivity::paintMissedRoute(const Stage& stage, const Route& route) const {
    constexpr std::int64_t mostRinged = 5000;
    paintRoute(stage, route, route.moveCount());
    std::vector<Point> outside = route.moveCount() <= mostRinged ? route.stops() : std::vector<Point>();
    std::erase_if(outside, keptBy(player_.pruning(), scene()));
    paintExplainedRings(stage, outside, stage.theme.danger, tr("The true route leaves the corridor"));
}

void SearchActivity::paint(const Stage& stage) const {
    shadeCorridor(stage, player_.pruning());
    const SearchReplay* replay = player_.shown();
    const bool finished = replay != nullptr && player_.playback().isAtEnd();
    if (replay != nullptr) {
        paintCuts(stage, *replay);
    }
    const Route* truth = finished && stage.showsAnswer ? missedRoute() : nullptr;
    if (finished && stage.showsAnswer && replay->route) {
        paintRoute(stage, *replay->route, truth != nullptr ? 0 : replay->route->moveCount());
    }
    if (truth != nullptr) {
        paintMissedRoute(stage, *truth);
    }
    const bool missed = finished && replay->outcome == SearchReplay::Outcome::RanOut;
    paintMarkers(stage, scene().start, missed ? stage.theme.danger : stage.theme.accent);
}

} // namespace linkleap
