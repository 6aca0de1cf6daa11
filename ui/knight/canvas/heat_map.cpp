#include "knight/canvas/heat_map.h"

#include <QDeadlineTimer>

namespace linkleap {
namespace {

/// A tile is 2^6 samples a side.
constexpr int tileLevels = 6;
constexpr std::size_t mostTiles = 300;
constexpr int batchMs = 40;

} // namespace

HeatMap::HeatMap(SceneDocument& document, Background& solver) : document_(document), solver_(solver) {

    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.hasSameDistances(document_.scene())) {
            restart();
        }
    });
    restart();
}

void HeatMap::restart() {
    question_.cancel();
    sampler_ = std::make_shared<std::optional<DistanceSampler>>();
    reading_.reset();
    if (!std::exchange(stale_, true)) {
        staleTimer_.start();
    }
    askForMore();
}

void HeatMap::dropStale() {
    staleTimer_.stop();
    if (std::exchange(stale_, false)) {
        tiles_.clear();
    }
}

void HeatMap::setView(std::optional<Rect> squares, int level) {
    view_ = squares && !squares->isEmpty() ? squares : std::nullopt;
    level_ = level;
    if (std::abs(shownLevel_ - level) > 1 || missingTiles(0).empty()) {
        shownLevel_ = level;
    }
    askForMore();
}

void HeatMap::setProbe(std::optional<Point> square) {
    probe_ = square;
    askForMore();
}

Rect HeatMap::tilesInView(int level) const {
    return samplesOf(*view_, level + tileLevels);
}

std::vector<HeatMap::TileId> HeatMap::missingTiles(Coord margin) const {
    std::vector<TileId> missing;
    if (view_) {
        for (const Point place : tilesInView(level_).grown(margin)) {
            if (stale_ || !tiles_.contains({level_, place})) {
                missing.push_back({level_, place});
            }
        }
    }
    return missing;
}

void HeatMap::askForMore() {
    if (!view_ || question_.isPending()) {
        return;
    }
    std::vector<TileId> wanted = missingTiles(0);
    if (wanted.empty()) {
        wanted = missingTiles(1); // ready for a pan
    }
    const auto probe =
        level_ > 0 && probe_ && (!reading_ || reading_->first != probe_) ? probe_ : std::nullopt;
    if (wanted.empty() && !probe) {
        return;
    }
    question_ = solver_.ask(
        [scene = document_.snapshot(), sampler = sampler_, wanted, probe](const std::stop_token& stop) {
            if (!*sampler) {
                sampler->emplace(*scene);
            }
            Batch batch;
            if (probe) {
                batch.reading = {*probe, (*sampler)->distanceTo(*probe, stop)};
            }
            const QDeadlineTimer deadline(batchMs);
            for (const TileId tile : wanted) {
                batch.tiles[tile] =
                    (*sampler)->sample(squaresOf({tile.place, tile.place}, tileLevels), tile.level, stop);
                if (deadline.hasExpired()) {
                    break;
                }
            }
            return batch;
        },
        [this](Batch batch) { take(std::move(batch)); });
}

void HeatMap::take(Batch batch) {
    dropStale();
    tiles_.merge(batch.tiles);
    reading_ = batch.reading ? batch.reading : reading_;
    if (view_ && tiles_.size() > mostTiles) {
        std::erase_if(tiles_, [&](const auto& tile) {
            const auto [level, place] = tile.first;
            return (level != level_ && level != shownLevel_) || !tilesInView(level).grown(1).contains(place);
        });
    }
    setView(view_, level_);
    emit changed();
}

Samples HeatMap::samples() const {
    if (!view_) {
        return {};
    }
    Samples samples{DistanceField(samplesOf(*view_, shownLevel_), DistanceField::unknown), shownLevel_};
    for (const Point place : tilesInView(shownLevel_)) {
        if (const auto tile = tiles_.find({shownLevel_, place}); tile != tiles_.end()) {
            for (const Point sample : tile->second.window().intersected(samples.distances.window())) {
                samples.distances.set(sample, tile->second.at(sample));
            }
        }
    }
    return samples;
}

std::int64_t HeatMap::distanceTo(Point square) const {
    if (const auto tile = tiles_.find({0, sampleOf(square, tileLevels)}); tile != tiles_.end()) {
        return tile->second.at(square);
    }
    return reading_ && reading_->first == square ? reading_->second : DistanceField::unknown;
}

} // namespace linkleap
