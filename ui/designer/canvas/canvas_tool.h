#pragma once

#include "linkup/rules/board.h"

#include <QString>

class QPainter;

namespace linkleap {

/// What the pointer, or the keyboard's cursor, does on the canvas. Cells may lie outside the board.
class CanvasTool {
public:
    struct Press {
        Point cell;
        bool isRightButton = false;
        Qt::KeyboardModifiers modifiers{};
    };

    virtual ~CanvasTool() = default;

    /// False leaves the drag to pan the view.
    virtual bool press(const Press& press) = 0;
    virtual void drag(Point /*cell*/) {}
    virtual void release() {}
    /// False makes the second click an ordinary press.
    virtual bool doubleClick(Point /*cell*/) { return false; }
    /// Drops the drag in progress, and whatever the tool has picked.
    virtual void reset() {}

    /// Whether Enter starts a drag that a second Enter ends, or is a whole click.
    virtual bool needsDrag() const { return false; }
    virtual bool hasPicked(Point /*cell*/) const { return false; }
    /// The cells to outline while the pointer is over `cell`.
    virtual std::vector<Point> aimAt(Point /*cell*/) const { return {}; }
    virtual Qt::CursorShape pointerAt(Point /*cell*/) const { return Qt::CrossCursor; }
    virtual void paint(QPainter& /*painter*/) const {}
    /// How to use it, or what it has found.
    virtual QString hint() const = 0;
};

} // namespace linkleap
