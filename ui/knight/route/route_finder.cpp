#include "knight/route/route_finder.h"

namespace linkleap {

RouteFinder::RouteFinder(SceneDocument& document, Background& solver) : document_(document), solver_(solver) {
    viewTimer_.setSingleShot(true);
    viewTimer_.callOnTimeout(this, &RouteFinder::askForSurroundings);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.asksTheSame(document_.scene())) {
            ask();
        }
    });
    ask();
}

void RouteFinder::ask() {
    detailsQuestion_.cancel();
    answer_.ask(
        [scene = document_.snapshot()](const std::stop_token& stop) {
            return findRoute(scene->piece, scene->terrain(), scene->start, scene->target, stop);
        },
        RouteAnswer{std::nullopt, false});
}

void RouteFinder::followAnswer() {
    count_ = {};
    surroundings_ = {};
    emit answerChanged();
    if (!isCurrent() || route() == nullptr) {
        askForSurroundings();
        return;
    }
    detailsQuestion_ = solver_.ask(
        [scene = document_.snapshot(), shortest = *route()](const std::stop_token& stop) {
            return countRoutes(scene->piece, scene->terrain(), shortest, stop);
        },
        [this](RouteCount count) {
            count_ = count;
            emit detailsChanged();
        });
}

void RouteFinder::setView(Rect squares) {
    if (std::exchange(view_, squares) != squares && isOutOfReach()) {
        viewTimer_.start(std::chrono::milliseconds(120)); // until the view has come to rest
    }
}

void RouteFinder::askForSurroundings() {
    if (!isCurrent() || !isOutOfReach()) {
        return;
    }
    detailsQuestion_ = solver_.ask(
        [scene = document_.snapshot(), view = view_](const std::stop_token& stop) {
            return DistanceSampler(*scene).surround(scene->target, view, stop);
        },
        [this](Surroundings found) {
            surroundings_ = std::move(found);
            emit detailsChanged();
        });
}

} // namespace linkleap
