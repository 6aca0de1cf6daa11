#pragma once

#include "knight/activity.h"
#include "knight/route/search_player.h"
#include "knight/route/search_strip.h"

namespace linkleap {

/// Shows breadth-first search spreading, with and without pruning.
class SearchActivity : public Activity {
    Q_OBJECT

public:
    explicit SearchActivity(const ActivityContext& context);

    void setPruning(Pruning pruning) { player_.setPruning(pruning); }

    CaptionStrip& strip() const override { return *strip_; }
    void enter() override { player_.setWatched(true); }
    void leave() override { player_.setWatched(false); }
    void presentAgain() override { player_.presentAgain(); }
    Rect contents() const override;
    std::optional<Shading> shading(Rect squares, int level) const override;
    void paint(const Stage& stage) const override;
    void stepBy(int steps) override { player_.playback().stepBy(steps); }
    bool isPlaying() const override { return player_.playback().isPlaying(); }
    void setPlaying(bool playing) override { player_.playback().setPlaying(playing); }

private:
    /// The shortest route, if the search on show misses it.
    const Route* missedRoute() const;
    void paintCuts(const Stage& stage, const SearchReplay& replay) const;
    void paintMissedRoute(const Stage& stage, const Route& route) const;

    SearchPlayer player_;
    SearchStrip* strip_;
};

} // namespace linkleap
