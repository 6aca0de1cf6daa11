#include "designer/canvas/paint_tool.h"

#include "linkup/rules/traits.h"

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
    const Board& board = document_.board();
    const bool isLock = ink_.kind == Ink::Kind::Lock;
    if (press.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        (isLock && ink_.label.empty())) {
        setInk(isLock ? Ink::lockFrom(board, press.cell) : Ink::takenFrom(board, press.cell));
        return false;
    }
    if (ink_.kind == Ink::Kind::Ice && !tilesStayPut(board.rules)) {
        return false;
    }
    const bool isHollow = figure_ == Figure::Rectangle && press.modifiers.testFlag(Qt::ShiftModifier);
    isErasing_ = press.isRightButton || ink_.kind == Ink::Kind::Eraser;
    stroke_.emplace(board, isErasing_ ? Ink{Ink::Kind::Eraser} : ink_, isHollow ? Figure::Outline : figure_,
                    canvas_.symmetry(), press.cell);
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

QString PaintTool::hintForMark() const {
    if (ink_.kind == Ink::Kind::Ice) {
        return tilesStayPut(document_.board().rules)
                   ? tr("Drag over tiles to ice them, or from an iced one to thaw them. In play, ice breaks "
                        "when a tile beside it goes.")
                   : tr("Ice needs tiles that stay put. Set Gravity to None first.");
    }
    if (ink_.kind == Ink::Kind::Hidden) {
        return tr("Drag over tiles to turn them face down, or back. In play they show only while picked.");
    }
    return ink_.label.empty() ? tr("Click the tile that is to be the key.")
                              : tr("Drag over tiles to lock or unlock them. Locks open when every key has "
                                   "gone. Ctrl+click a tile to make it the next key.");
}

QString PaintTool::hint() const {
    if (stroke_ && needsDrag()) {
        const Rect span = Rect::spanning(stroke_->start(), stroke_->end());
        return tr("%1 × %2").arg(span.width()).arg(span.height());
    }
    if (ink_.isMark()) {
        return hintForMark();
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
