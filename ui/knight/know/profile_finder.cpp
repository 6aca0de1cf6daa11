#include "knight/know/profile_finder.h"

namespace linkleap {

void ProfileFinder::study(const Piece& piece, const SceneDocument::Snapshot& scene) {
    const SceneDocument::Snapshot before = std::exchange(scene_, scene);
    const bool hasSameProfile =
        std::exchange(piece_, piece) == piece && before != nullptr && before->hasSameTerrain(*scene);
    if (!hasSameProfile || before->start != scene->start) {
        reach_.ask([piece, scene](const std::stop_token& stop) {
            return reachOf(piece, scene->terrain(), scene->start, stop);
        });
    }
    if (!hasSameProfile) {
        profile_.ask(
            [piece, scene](const std::stop_token& stop) { return profileOf(piece, scene->terrain(), stop); });
    }
}

void ProfileFinder::rest() {
    scene_.reset();
    profile_.clear();
    reach_.clear();
}

} // namespace linkleap
