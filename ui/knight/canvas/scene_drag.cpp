#include "knight/canvas/scene_drag.h"

#include "formats/text/knight_text.h"
#include "solver/geometry.h"

#include <utility>

namespace linkleap {

SceneDrag::SceneDrag(SceneDocument& document, Grip grip, Point square, bool targetGivesWay)
    : document_(document), grip_(grip), last_(square), targetGivesWay_(targetGivesWay) {
    if (isBrush(grip)) {
        preview(square);
    }
}

void SceneDrag::moveTo(Point square) {
    if (square != last_) {
        preview(square);
    }
}

void SceneDrag::preview(Point square) {
    // An end moves in the scene from before the drag. So dragging it back restores the walk and the puzzle,
    // which moving it had cleared.
    Scene next = isBrush(grip_) ? document_.scene() : document_.committed();
    if (isBrush(grip_)) {
        const Point target = std::exchange(next.target, targetGivesWay_ ? next.start : next.target);
        next.paint(last_, square, grip_ == Grip::Block);
        next.target = next.blocked.contains(target) ? next.start : target;
    } else {
        (grip_ == Grip::Start ? next.start : next.target) = clamped(square, next.squares());
    }
    last_ = square;
    const auto fault = document_.preview(next);
    refusal_ = fault ? describe(*fault, next) : QString();
}

void SceneDrag::finish() {
    if (!refusal_.isEmpty()) {
        document_.cancelPreview();
        document_.refuse(refusal_);
    } else if (isBrush(grip_)) {
        document_.commit(grip_ == Grip::Block ? tr("Block Squares") : tr("Clear Squares"));
    } else {
        document_.commit(grip_ == Grip::Start ? tr("Move Start") : tr("Move Target"));
    }
}

} // namespace linkleap
