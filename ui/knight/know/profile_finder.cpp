#include "knight/know/profile_finder.h"

namespace linkleap {

void ProfileFinder::study(const Piece& piece, const SceneDocument::Snapshot& scene) {
    const SceneDocument::Snapshot before = std::exchange(scene_, scene);
    const bool hasSameProfile =
        std::exchange(piece_, piece) == piece && before != nullptr && before->hasSameTerrain(*scene);
    if (hasSameProfile && before->start == scene->start) {
        return;
    }
    staleTimer_.start();
    reachQuestion_ = solver_.ask(
        [piece, scene](const std::stop_token& stop) {
            return reachOf(piece, scene->terrain(), scene->start, stop);
        },
        [this](Reach reach) {
            reach_ = std::move(reach);
            emit changed();
        });
    if (!hasSameProfile) {
        profileQuestion_ = solver_.ask(
            [piece, scene](const std::stop_token& stop) { return profileOf(piece, scene->terrain(), stop); },
            [this](std::optional<Profile> profile) {
                profile_ = std::move(profile);
                emit changed();
            });
    }
}

void ProfileFinder::rest() {
    staleTimer_.stop();
    profileQuestion_.cancel();
    reachQuestion_.cancel();
    scene_.reset();
    profile_.reset();
    reach_.reset();
}

void ProfileFinder::dropStale() {
    if (profileQuestion_.isPending()) {
        profile_.reset();
    }
    if (reachQuestion_.isPending()) {
        reach_.reset();
    }
    emit changed();
}

} // namespace linkleap
