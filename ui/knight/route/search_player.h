#pragma once

#include "knight/canvas/heat_map.h"
#include "knight/playback.h"
#include "knight/search_replay.h"

#include <array>

namespace linkleap {

inline constexpr std::array allPrunings{Pruning::None, Pruning::SafeCorridor, Pruning::NarrowCorridor};

/// Plays the three searches of the document's scene in step, a layer at a time.
class SearchPlayer : public QObject {
    Q_OBJECT

public:
    SearchPlayer(SceneDocument& document, Background& solver);

    /// It searches only while it is watched.
    void setWatched(bool watched);
    /// Plays from the beginning, as when watching began.
    void presentAgain();

    /// Null until the searches have been run.
    const SearchReplay* replay(Pruning pruning) const;
    const SearchReplay* shown() const { return replay(pruning_); }
    Pruning pruning() const { return pruning_; }
    void setPruning(Pruning pruning);

    /// Its positions are the layers of the search on show.
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    /// The layers so far of the search on show.
    Samples samples(Rect squares, int level) const;

signals:
    /// A search is about to be played from its beginning, or another has been chosen.
    void presented();

private:
    using Replays = std::array<SearchReplay, allPrunings.size()>;

    void ask();
    void take(Replays replays);

    SceneDocument& document_;
    Background& solver_;
    Question question_;
    bool watched_ = false;
    bool justOpened_ = false;
    std::optional<Replays> replays_;
    /// The whole of the search on show, as last sampled.
    mutable std::optional<Samples> sampled_;
    Pruning pruning_ = Pruning::None;
    Playback playback_;
};

} // namespace linkleap
