#include "knight/route/route_browser.h"

namespace linkleap {

RouteBrowser::RouteBrowser(const SceneDocument& document, const RouteFinder& finder, Background& solver)
    : document_(document), finder_(finder), solver_(solver) {

    connect(&finder, &RouteFinder::answerChanged, this, &RouteBrowser::followAnswer);
}

void RouteBrowser::followAnswer() {
    index_.reset();
    chosen_.reset();
    question_.cancel();
    if (finder_.route() == nullptr || finder_.route()->moveCount() < 2) {
        take(nullptr);
    } else {
        staleTimer_.start();
        question_ = solver_.ask(
            [scene = document_.snapshot(), shortest = *finder_.route()](const std::stop_token& stop) {
                auto web = RouteWeb::around(shortest, scene->piece, scene->terrain(), stop);
                return web && web->size() > 1 ? std::make_shared<const RouteWeb>(*std::move(web))
                                              : SharedWeb();
            },
            [this](SharedWeb web) { take(std::move(web)); });
    }
    emit choiceChanged();
}

void RouteBrowser::take(SharedWeb web) {
    staleTimer_.stop();
    web_ = std::move(web);
    emit webChanged();
}

void RouteBrowser::stepBy(int routes) {
    if (web_ == nullptr || isSearching()) {
        return;
    }
    // If all the routes were on show, the first step only goes back to the one that was chosen before.
    if (const std::int64_t next = index_.value_or(0) + routes; std::exchange(showsAll_, false)) {
        index_ = index_.value_or(0);
    } else {
        index_ = next < 0 ? web_->size() - 1 : next % web_->size();
    }
    chosen_ = web_->route(*index_);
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
