#include "knight/watch_activity.h"

#include "knight/knight_canvas.h"
#include "knight/route_layer.h"
#include "solver/geometry.h"

using namespace Qt::StringLiterals;

namespace linkleap {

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
      player_(context.document, context.solver, nullptr),
      strip_(new SearchStrip(player_, context.finder, context.steps.back, context.steps.play,
                             context.steps.forward)) {
    connect(&player_, &SearchPlayer::changed, this, &Activity::changed);
    connect(&player_, &SearchPlayer::presented, &context.canvas, &KnightCanvas::fitContents);
}

Rect WatchActivity::contents() const {
    const SearchReplay* replay = player_.shown();
    if (replay == nullptr) {
        return Activity::contents();
    }
    // A search that gave up leaves the target out: beside one that far, the search would be a speck.
    const bool gaveUp = replay->outcome == SearchReplay::Outcome::TooLarge;
    Rect squares = Rect::spanning(scene().start, gaveUp ? scene().start : scene().target);
    for (const Point square : replay->visited) {
        squares = including(squares, square);
    }
    return squares;
}

std::optional<Shading> WatchActivity::shading(Rect squares, int level) const {
    Shading layers(player_.samples(squares, level), tr("Layer of the search"), tr("Not visited"));
    // The scale is that of the whole search, so that a layer keeps its colour as the search goes on.
    layers.scale.low = 0;
    layers.scale.high = player_.lastLayer();
    return layers;
}

void WatchActivity::paint(const Stage& stage) const {
    paintCorridor(stage, player_.pruning());
    const SearchReplay* replay = player_.shown();
    const bool finished = replay != nullptr && player_.layer() == replay->lastLayer();
    if (finished && replay->route) {
        paintRoute(stage, *replay->route, replay->route->moveCount());
    }
    const bool missed = finished && replay->outcome == SearchReplay::Outcome::RanOut;
    paintMarkers(stage, scene().start, missed ? stage.theme.danger : stage.theme.accent);
}

} // namespace linkleap
