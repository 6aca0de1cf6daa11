#include "knight/route/search_player.h"

#include "shell/settings.h"

using namespace std::chrono_literals;

namespace linkleap {

SearchPlayer::SearchPlayer(SceneDocument& document, Background& solver)
    : document_(document), solver_(solver), playback_({.whole = 6s, .slowestStep = 600ms}) {
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (watched_ && !before.asksTheSame(document_.scene())) {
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
    }
    playback_.setRange({});
}

// When watching begins, a search that gave up is swapped for the safe corridor if that finished, and it plays
// from the start. After an edit it stays at its last layer, so that it follows a drag.
void SearchPlayer::take(Replays replays) {
    replays_ = std::move(replays);
    const auto gaveUp = [this](Pruning pruning) {
        return replay(pruning)->outcome == SearchReplay::Outcome::TooLarge;
    };
    if (justOpened_ && gaveUp(pruning_) && !gaveUp(Pruning::SafeCorridor)) {
        pruning_ = Pruning::SafeCorridor;
    }
    playback_.setRange({0, shown()->lastLayer()});
    if (std::exchange(justOpened_, false)) {
        emit presented();
        playback_.setPlaying(settings::animation.get() != AnimationSpeed::None);
    }
}

const SearchReplay* SearchPlayer::replay(Pruning pruning) const {
    return replays_ ? &(*replays_)[static_cast<std::size_t>(pruning)] : nullptr;
}

void SearchPlayer::setPruning(Pruning pruning) {
    pruning_ = pruning;
    sampled_.reset();
    playback_.setRange({0, replays_ ? shown()->lastLayer() : 0});
    emit presented();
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
        if (soFar.distances.at(sample) > playback_.position()) {
            soFar.distances.set(sample, DistanceField::unreachable);
        }
    }
    return soFar;
}

} // namespace linkleap
