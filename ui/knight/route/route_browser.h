#pragma once

#include "knight/route/route_finder.h"
#include "knight/route_web.h"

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
    const RouteWeb* web() const { return web_.get() ? &*web_.get() : nullptr; }
    /// The web, if it is what is shown.
    const RouteWeb* shownWeb() const { return showsAll_ ? web() : nullptr; }
    /// The choice stays through edits, so all the routes are shown anew during a drag.
    void setShowsAll(bool all);
    bool showsAll() const { return showsAll_; }
    bool isSearching() const { return web_.isPending(); }

signals:
    /// Another route is shown, or all of them.
    void choiceChanged();
    /// Like `choiceChanged`, but only when the user caused it.
    void chosenByUser();
    void webChanged();

private:
    void followAnswer();

    const SceneDocument& document_;
    const RouteFinder& finder_;
    LatestAnswer<RouteWeb> web_;
    std::optional<std::int64_t> index_;
    std::optional<Route> chosen_;
    bool showsAll_ = false;
};

} // namespace linkleap
