#pragma once

#include "knight/distance_sampler.h"
#include "knight/scene/scene_document.h"
#include "shell/latest_answer.h"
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
    const std::optional<RouteAnswer>& answer() const { return answer_.get(); }
    /// Whether `answer` is for the scene as it is now.
    bool isCurrent() const { return answer() && !answer_.isPending(); }
    /// Null when there is none to show.
    const Route* route() const { return answer() && answer()->route ? &*answer()->route : nullptr; }
    bool isOutOfReach() const { return answer() && answer()->decided && !answer()->route; }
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
    void followAnswer();
    void askForSurroundings();

    SceneDocument& document_;
    Background& solver_;
    LatestAnswer<RouteAnswer> answer_{solver_, [this] { followAnswer(); }};
    /// For the count if there is a route, and otherwise for the surroundings.
    Question detailsQuestion_;
    RouteCount count_;
    Surroundings surroundings_;
    Rect view_;
    QTimer viewTimer_{this};
};

} // namespace linkleap
