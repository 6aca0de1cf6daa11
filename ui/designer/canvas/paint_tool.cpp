#include "designer/canvas/paint_tool.h"

namespace linkleap {

PaintTool::PaintTool(DesignDocument& document, DesignCanvas& canvas)
    : QObject(&canvas), document_(document), canvas_(canvas) {
    connect(&document, &DesignDocument::puzzleChanged, this, &PaintTool::reset);
}

void PaintTool::setInk(Ink ink) {
    ink_ = std::move(ink);
    emit inkChanged();
}

bool PaintTool::press(const Press& press) {
    if (press.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        setInk(Ink::takenFrom(document_.board(), press.cell));
        return false;
    }
    const bool isHollow = figure_ == Figure::Rectangle && press.modifiers.testFlag(Qt::ShiftModifier);
    isErasing_ = press.isRightButton || ink_.kind == Ink::Kind::Eraser;
    stroke_.emplace(document_.board(), isErasing_ ? Ink{Ink::Kind::Eraser} : ink_,
                    isHollow ? Figure::Outline : figure_, canvas_.symmetry(), press.cell);
    canvas_.showDraft(stroke_->board());
    return true;
}

void PaintTool::drag(Point cell) {
    stroke_->dragTo(cell);
    canvas_.showDraft(stroke_->board());
}

void PaintTool::release() {
    document_.editPuzzle(std::exchange(stroke_, std::nullopt)->board(),
                         isErasing_ ? tr("Erase") : tr("Paint"));
    canvas_.showDraft(document_.board());
}

std::vector<Point> PaintTool::aimAt(Point cell) const {
    return withImages(std::array{cell}, document_.board().bounds(), canvas_.symmetry());
}

QString PaintTool::hint() const {
    if (stroke_ && needsDrag()) {
        const Rect span = Rect::spanning(stroke_->start(), stroke_->end());
        return tr("%1 × %2").arg(span.width()).arg(span.height());
    }
    switch (figure_) {
    case Figure::Line:
        return tr("Drag from one end of the line to the other. The right button erases.");
    case Figure::Rectangle:
    case Figure::Outline:
        return tr("Drag from corner to corner. Start with Shift held for only the outline.");
    case Figure::Flood:
        return tr("Click to fill all the like cells that join up. The right button erases.");
    case Figure::Freehand:
        break;
    }
    return tr("Drag to paint. The right button erases, and Ctrl+click picks up what is there.");
}

} // namespace linkleap
