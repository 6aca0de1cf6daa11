#include "designer/canvas/swap_tool.h"

#include "linkup/session/misses.h"
#include "shell/style/theme.h"

#include <QPainter>

namespace linkleap {

SwapTool::SwapTool(DesignDocument& document, DesignCanvas& canvas)
    : QObject(&canvas), document_(document), canvas_(canvas) {
    connect(&document, &DesignDocument::puzzleChanged, this, &SwapTool::reset);
}

bool SwapTool::press(const Press& press) {
    if (!press.isRightButton && document_.board().at(press.cell).isTile()) {
        held_ = Pair{press.cell, press.cell};
        canvas_.update();
    }
    return held_.has_value();
}

Board SwapTool::swapped() const {
    Board board = document_.board();
    board.swap(held_->first, held_->second);
    return board;
}

void SwapTool::drag(Point cell) {
    const Board& board = document_.board();
    held_->second = board.bounds().contains(cell) && !board.at(cell).isWall() ? cell : held_->first;
    canvas_.showDraft(swapped());
    canvas_.update();
}

void SwapTool::release() {
    document_.editPuzzle(swapped(), tr("Swap"));
    reset();
    canvas_.update();
}

bool SwapTool::doubleClick(Point cell) {
    emit doubleClicked(cell);
    return true;
}

std::vector<Point> SwapTool::aimAt(Point cell) const {
    return document_.board().at(cell).isTile() ? std::vector{cell} : std::vector<Point>();
}

Qt::CursorShape SwapTool::pointerAt(Point cell) const {
    return document_.board().at(cell).isTile() ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void SwapTool::paint(QPainter& painter) const {
    if (held_) {
        const double radius = canvas_.camera().cellSize() * 0.13;
        useInk(painter, QPen(canvas_.theme().accent, 3));
        for (const Point cell : {held_->first, held_->second}) {
            painter.drawRoundedRect(canvas_.camera().rectOf(cell), radius, radius);
        }
    }
}

QString SwapTool::hint() const {
    return isWordBoard(document_.board())
               ? tr("Double-click a word to edit it. Drag a tile onto another to swap them.")
               : tr("Drag a tile onto another to swap them.");
}

} // namespace linkleap
