#include "knight/activity.h"

#include "knight/route_summary.h"

#include <QLineF>

namespace linkleap {

bool Pointer::isOnMarker(Point marked) const {
    return square() == marked ||
           QLineF(camera.centreOf(marked), position).length() <= markerRadius(camera.cellSize());
}

Rect Activity::contents() const {
    return finder().isCurrent() && finder().route() != nullptr
               ? extentOf(*finder().route())
               : Rect::spanning(scene().start, scene().target);
}

std::optional<Grip> Activity::gripAt(const Pointer& pointer) const {
    // Where the two markers overlap, the start can still be taken by its own square.
    const bool isOnStartAlone = pointer.square() == scene().start && scene().start != scene().target;
    if (pointer.isOnMarker(scene().target) && !isOnStartAlone) {
        return Grip::Target;
    }
    return pointer.isOnMarker(scene().start) ? std::optional(Grip::Start) : std::nullopt;
}

void Activity::activate(Point square) {
    document().placeTarget(square);
}

} // namespace linkleap
