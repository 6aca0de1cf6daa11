#include "knight/route/route_browser.h"

namespace linkleap {

RouteBrowser::RouteBrowser(const SceneDocument& document, const RouteFinder& finder, Background& solver)
    : document_(document), finder_(finder), web_(solver, [this] { emit webChanged(); }) {

    connect(&finder, &RouteFinder::answerChanged, this, &RouteBrowser::followAnswer);
}

void RouteBrowser::followAnswer() {
    index_.reset();
    chosen_.reset();
    if (finder_.route() == nullptr || finder_.route()->moveCount() < 2) {
        web_.clear();
        emit webChanged();
    } else {
        web_.ask([scene = document_.snapshot(), shortest = *finder_.route()](const std::stop_token& stop) {
            auto web = RouteWeb::around(shortest, scene->piece, scene->terrain(), stop);
            return web && web->size() > 1 ? std::move(web) : std::nullopt;
        });
    }
    emit choiceChanged();
}

void RouteBrowser::stepBy(int routes) {
    if (web() == nullptr || isSearching()) {
        return;
    }
    // If all the routes were on show, the first step only goes back to the one that was chosen before.
    if (const std::int64_t next = index_.value_or(0) + routes; std::exchange(showsAll_, false)) {
        index_ = index_.value_or(0);
    } else {
        index_ = next < 0 ? web()->size() - 1 : next % web()->size();
    }
    chosen_ = web()->route(*index_);
    emit choiceChanged();
    emit chosenByUser();
}

void RouteBrowser::setShowsAll(bool all) {
    if (std::exchange(showsAll_, all) != all) {
        emit choiceChanged();
        emit chosenByUser();
    }
}

} // namespace linkleap
