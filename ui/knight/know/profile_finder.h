#pragma once

#include "knight/profile.h"
#include "knight/scene/scene_document.h"
#include "shell/latest_answer.h"

namespace linkleap {

/// Measures one piece on a scene's board, off the GUI thread.
class ProfileFinder {
public:
    ProfileFinder(Background& solver, const std::function<void()>& changed)
        : profile_(solver, changed), reach_(solver, changed) {}

    /// Measures only what has changed: the profile does not depend on the start. The board must be one that
    /// `canBeProfiled`.
    void study(const Piece& piece, const SceneDocument::Snapshot& scene);
    /// Stops, and forgets.
    void rest();

    /// Each is nothing during a long search.
    const std::optional<Profile>& profile() const { return profile_.get(); }
    const std::optional<Reach>& reach() const { return reach_.get(); }

private:
    Piece piece_;
    SceneDocument::Snapshot scene_;
    LatestAnswer<Profile> profile_;
    LatestAnswer<Reach> reach_;
};

} // namespace linkleap
