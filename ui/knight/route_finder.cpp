#include "knight/route_finder.h"

namespace linkleap {

using Channel = SolverModel::Channel;

RouteFinder::RouteFinder(SceneDocument& document, SolverModel& solver, QObject* parent)
    : QObject(parent), document_(document), solver_(solver) {
    for (QTimer* timer : {&staleTimer_, &viewTimer_}) {
        timer->setSingleShot(true);
        timer->setInterval(staleAnswerMs);
    }
    connect(&staleTimer_, &QTimer::timeout, this, [this] { take(std::nullopt); });
    connect(&viewTimer_, &QTimer::timeout, this, &RouteFinder::askForSurroundings);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.asksTheSame(document_.scene())) {
            ask();
        }
    });
    ask();
}

void RouteFinder::ask() {
    current_ = false;
    if (!staleTimer_.isActive()) {
        staleTimer_.start();
    }
    solver_.cancel(Channel::NearestSquare);
    solver_.ask(
        Channel::Route, this,
        [scene = document_.snapshot()](const std::stop_token& stop) {
            return findRoute(scene->piece, scene->terrain(), scene->start, scene->target, stop);
        },
        [this](RouteAnswer answer) { take(std::move(answer)); });
}

void RouteFinder::take(std::optional<RouteAnswer> answer) {
    staleTimer_.stop();
    current_ = answer.has_value();
    answer_ = std::move(answer);
    count_ = {};
    surroundings_ = {};
    emit answerChanged();
    askForCount();
    askForSurroundings();
}

void RouteFinder::askForCount() {
    if (!current_ || route() == nullptr) {
        return;
    }
    solver_.ask(
        Channel::Route, this,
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
        viewTimer_.start();
    }
}

void RouteFinder::askForSurroundings() {
    if (!current_ || !isOutOfReach()) {
        return;
    }
    solver_.ask(
        Channel::NearestSquare, this,
        [scene = document_.snapshot(), view = view_](const std::stop_token& stop) {
            return DistanceSampler(*scene).surround(scene->target, view, stop);
        },
        [this](Surroundings found) {
            surroundings_ = std::move(found);
            emit detailsChanged();
        });
}

} // namespace linkleap
