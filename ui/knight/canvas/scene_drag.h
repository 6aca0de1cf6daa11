#pragma once

#include "knight/scene/scene_document.h"

#include <QCoreApplication>

namespace linkleap {

/// What a drag has hold of: an end of the route, or a brush that blocks or clears squares.
enum class Grip : std::uint8_t { Start, Target, Block, Clear };

constexpr bool isBrush(Grip grip) {
    return grip == Grip::Block || grip == Grip::Clear;
}

/// An edit by dragging. The document previews it as it goes, and it is one step of the history.
class SceneDrag {
    Q_DECLARE_TR_FUNCTIONS(SceneDrag)

public:
    /// A brush marks `square` at once. A target that gives way moves to the start, so that it is painted
    /// over.
    SceneDrag(SceneDocument& document, Grip grip, Point square, bool targetGivesWay);

    void moveTo(Point square);
    /// Commits the edit, or takes it all back and says why if the last square was refused.
    void finish();

private:
    void preview(Point square);

    SceneDocument& document_;
    Grip grip_;
    Point last_;
    bool targetGivesWay_;
    /// Why the scene could not follow the drag to `last_`. Empty if it did.
    QString refusal_;
};

} // namespace linkleap
