#pragma once

#include "knight/route/route_finder.h"
#include "shell/stale_timer.h"

#include <map>

namespace linkleap {

/// Distances for the squares of a view, one for each sample of that level.
struct Samples {
    DistanceField distances;
    int level = 0;
};

/// The distances from the start to what is in view, worked out in tiles off the GUI thread and kept.
class HeatMap : public QObject {
    Q_OBJECT

public:
    HeatMap(SceneDocument& document, Background& solver);

    /// Nothing is worked out while there is no view.
    void setView(std::optional<Rect> squares, int level);
    /// What is known of the view now. Until a new level is ready, it is the last one.
    Samples samples() const;
    /// Whether all of the view has been worked out.
    bool isComplete() const { return missingTiles(0).empty(); }

    /// Asks for this square's exact distance. Zoomed out, its sample may stand for another square.
    void setProbe(std::optional<Point> square);
    std::int64_t distanceTo(Point square) const;

signals:
    void changed();

private:
    struct TileId {
        int level;
        Point place;

        friend auto operator<=>(const TileId&, const TileId&) = default;
    };
    using Reading = std::pair<Point, std::int64_t>;
    struct Batch {
        std::map<TileId, DistanceField> tiles;
        std::optional<Reading> reading;
    };

    void restart();
    void dropStale();
    Rect tilesInView(int level) const;
    std::vector<TileId> missingTiles(Coord margin) const;
    void askForMore();
    void take(Batch batch);

    SceneDocument& document_;
    Background& solver_;
    Question question_;
    /// Workers make and use it without a lock. That is safe because only one question is pending at a time,
    /// and cancelling it replaces the sampler.
    std::shared_ptr<std::optional<DistanceSampler>> sampler_;
    std::optional<Rect> view_;
    int level_ = 0;
    int shownLevel_ = 0;
    std::map<TileId, DistanceField> tiles_;
    /// The tiles are of the scene before the last edit.
    bool stale_ = false;
    StaleTimer staleTimer_{[this] {
        dropStale();
        emit changed();
    }};
    std::optional<Point> probe_;
    std::optional<Reading> reading_;
};

} // namespace linkleap
