#pragma once

#include "knight/distance_sampler.h"
#include "knight/scene/scene_document.h"
#include "shell/background.h"
#include "shell/stale_timer.h"
#include "solver/routes/counting.h"
#include "solver/routes/search.h"

#include <QTimer>

namespace linkleap {

/// Keeps the answer to the document's question up to date.
class RouteFinder : public QObject {
    Q_OBJECT

public:
    RouteFinder(SceneDocument& document, Background& solver);

    /// Nothing during a long search.
    const std::optional<RouteAnswer>& answer() const { return answer_; }
    /// Whether `answer` is for the scene as it is now.
    bool isCurrent() const { return current_; }
    /// Null when there is none to show.
    const Route* route() const { return answer_ && answer_->route ? &*answer_->route : nullptr; }
    bool isOutOfReach() const { return answer_ && answer_->decided && !answer_->route; }
    const RouteCount& count() const { return count_; }
    /// Empty unless the target is out of reach.
    const Surroundings& surroundings() const { return surroundings_; }

    /// Where to look for the nearest reachable square.
    void setView(Rect squares);

signals:
    void answerChanged();
    /// The count or the surroundings have come.
    void detailsChanged();

private:
    void ask();
    void take(std::optional<RouteAnswer> answer);
    void askForCount();
    void askForSurroundings();

    SceneDocument& document_;
    Background& solver_;
    Question routeQuestion_;
    Question surroundingsQuestion_;
    std::optional<RouteAnswer> answer_;
    bool current_ = false;
    RouteCount count_;
    Surroundings surroundings_;
    Rect view_;
    StaleTimer staleTimer_{[this] { take(std::nullopt); }};
    QTimer viewTimer_{this};
};

} // namespace linkleap
