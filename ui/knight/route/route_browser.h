#pragma once

#include "knight/route/route_finder.h"
#include "knight/route_web.h"
#include "shell/stale_timer.h"

namespace linkleap {

/// Chooses what is shown of the shortest routes: one of them, or all at once.
class RouteBrowser : public QObject {
    Q_OBJECT

public:
    RouteBrowser(const SceneDocument& document, const RouteFinder& finder, Background& solver);

    /// The chosen route, which at first is the finder's. Null when there is none.
    const Route* route() const { return chosen_ ? &*chosen_ : finder_.route(); }
    /// Its number, from 0. Nothing until the user has stepped to one.
    std::optional<std::int64_t> index() const { return index_; }
    /// Goes on to the first from the last, and back.
    void stepBy(int routes);

    /// Null when there is only one route, or they spread too far to be listed.
    const RouteWeb* web() const { return web_.get(); }
    /// The web, if it is what is shown.
    const RouteWeb* shownWeb() const { return showsAll_ ? web() : nullptr; }
    /// The choice stays through edits, so all the routes are shown anew during a drag.
    void setShowsAll(bool all);
    bool showsAll() const { return showsAll_; }
    bool isSearching() const { return question_.isPending(); }

signals:
    /// Another route is shown, or all of them.
    void choiceChanged();
    /// Like `choiceChanged`, but only when the user caused it.
    void chosenByUser();
    void webChanged();

private:
    using SharedWeb = std::shared_ptr<const RouteWeb>;

    void followAnswer();
    void take(SharedWeb web);

    const SceneDocument& document_;
    const RouteFinder& finder_;
    Background& solver_;
    Question question_;
    SharedWeb web_;
    std::optional<std::int64_t> index_;
    std::optional<Route> chosen_;
    bool showsAll_ = false;
    StaleTimer staleTimer_{[this] { take(nullptr); }};
};

} // namespace linkleap
