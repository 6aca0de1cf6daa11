#pragma once

#include "knight/profile.h"
#include "knight/route/route_finder.h"
#include "shell/stale_timer.h"

namespace linkleap {

/// Measures one piece on a scene's board, off the GUI thread.
class ProfileFinder : public QObject {
    Q_OBJECT

public:
    explicit ProfileFinder(Background& solver) : solver_(solver) {}

    /// Measures only what has changed: the profile does not depend on the start. The board must be one that
    /// `canBeProfiled`.
    void study(const Piece& piece, const SceneDocument::Snapshot& scene);
    /// Stops, and forgets.
    void rest();

    /// Each is nothing during a long search.
    const std::optional<Profile>& profile() const { return profile_; }
    const std::optional<Reach>& reach() const { return reach_; }

signals:
    void changed();

private:
    void dropStale();

    Background& solver_;
    Piece piece_;
    SceneDocument::Snapshot scene_;
    Question profileQuestion_;
    Question reachQuestion_;
    std::optional<Profile> profile_;
    std::optional<Reach> reach_;
    StaleTimer staleTimer_{[this] { dropStale(); }};
};

} // namespace linkleap
