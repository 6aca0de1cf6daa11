#include "knight/search_player.h"

#include "shell/settings.h"

namespace linkleap {
namespace {

constexpr std::int64_t wholePlayMs = 6000;
constexpr std::int64_t quickestLayerMs = 30;
constexpr std::int64_t slowestLayerMs = 600;

} // namespace

SearchPlayer::SearchPlayer(SceneDocument& document, SolverModel& solver, QObject* parent)
    : QObject(parent), document_(document), solver_(solver) {
    connect(&timer_, &QTimer::timeout, this, &SearchPlayer::advance);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.asksTheSame(document_.scene())) {
            ask();
        }
    });
}

void SearchPlayer::setWatched(bool watched) {
    if (std::exchange(watched_, watched) != watched) {
        presentAgain();
    }
}

void SearchPlayer::presentAgain() {
    justOpened_ = watched_;
    ask();
}

void SearchPlayer::ask() {
    replays_.reset();
    sampled_.reset();
    timer_.stop();
    question_.cancel();
    if (watched_) {
        question_ = solver_.ask(
            [scene = document_.snapshot()](const std::stop_token& stop) {
                Replays replays;
                std::ranges::transform(allPrunings, replays.begin(),
                                       [&](Pruning pruning) { return replaySearch(*scene, pruning, stop); });
                return replays;
            },
            [this](Replays replays) { take(std::move(replays)); });
        emit changed();
    }
}

// Watching begins with a search that finishes, if one does. After an edit the finished search is shown, so
// that it follows a drag.
void SearchPlayer::take(Replays replays) {
    replays_ = std::move(replays);
    const auto gaveUp = [this](Pruning pruning) {
        return replay(pruning)->outcome == SearchReplay::Outcome::TooLarge;
    };
    if (justOpened_ && gaveUp(pruning_) && !gaveUp(Pruning::SafeCorridor)) {
        pruning_ = Pruning::SafeCorridor;
    }
    setLayer(lastLayer());
    if (std::exchange(justOpened_, false)) {
        emit presented();
        setPlaying(settings::animation.get() != AnimationSpeed::None);
    }
}

const SearchReplay* SearchPlayer::replay(Pruning pruning) const {
    return replays_ ? &(*replays_)[static_cast<std::size_t>(pruning)] : nullptr;
}

void SearchPlayer::setPruning(Pruning pruning) {
    const bool wasFinished = layer_ == lastLayer();
    pruning_ = pruning;
    sampled_.reset();
    layer_ = wasFinished ? lastLayer() : std::min(layer_, lastLayer());
    emit changed();
    emit presented();
}

std::int64_t SearchPlayer::lastLayer() const {
    return replays_ ? shown()->lastLayer() : 0;
}

void SearchPlayer::setLayer(std::int64_t layer) {
    timer_.stop();
    layer_ = std::clamp<std::int64_t>(layer, 0, lastLayer());
    emit changed();
}

void SearchPlayer::setPlaying(bool playing) {
    if (playing && lastLayer() > 0) {
        layer_ = layer_ == lastLayer() ? 0 : layer_;
        timer_.start(
            static_cast<int>(std::clamp(wholePlayMs / lastLayer(), quickestLayerMs, slowestLayerMs)));
    } else {
        timer_.stop();
    }
    emit changed();
}

void SearchPlayer::advance() {
    layer_ = std::min(lastLayer(),
                      layer_ + std::max<std::int64_t>(1, lastLayer() * quickestLayerMs / wholePlayMs));
    if (layer_ == lastLayer()) {
        timer_.stop();
    }
    emit changed();
}

// A corridor can hold millions of squares, too many to go through for each frame of its playing.
Samples SearchPlayer::samples(Rect squares, int level) const {
    const Rect window = samplesOf(squares, level);
    if (!replays_) {
        return {DistanceField(window, DistanceField::unreachable), level};
    }
    if (!sampled_ || sampled_->level != level || sampled_->distances.window() != window) {
        sampled_ = {shown()->firstLayers(window, level), level};
    }
    Samples soFar = *sampled_;
    for (const Point sample : window) {
        if (soFar.distances.at(sample) > layer_) {
            soFar.distances.set(sample, DistanceField::unreachable);
        }
    }
    return soFar;
}

} // namespace linkleap
