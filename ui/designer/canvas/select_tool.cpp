#include "designer/canvas/select_tool.h"

#include <QPainter>

namespace linkleap {

SelectTool::SelectTool(DesignDocument& document, DesignCanvas& canvas)
    : QObject(&canvas), document_(document), canvas_(canvas) {
    connect(&document, &DesignDocument::puzzleChanged, this, &SelectTool::reset);
}

void SelectTool::reset() {
    select(std::nullopt);
}

void SelectTool::select(std::optional<Rect> area) {
    floating_.reset();
    grip_.reset();
    setSelection(area);
}

void SelectTool::setSelection(std::optional<Rect> area) {
    if (std::exchange(selection_, area) != area) {
        canvas_.refreshTool();
        emit selectionChanged();
    }
}

FloatingPiece SelectTool::lifted() const {
    return floating_ ? *floating_ : FloatingPiece::lift(document_.board(), target());
}

FloatingPiece SelectTool::inHand() const {
    const Symmetry symmetry = canvas_.symmetry();
    return floating_ && floating_->symmetry() == symmetry
               ? *floating_
               : FloatingPiece::lift(document_.board(), target(), symmetry);
}

void SelectTool::putDown(FloatingPiece piece, const QString& description) {
    document_.editPuzzle(piece.merged(), description);
    canvas_.showDraft(document_.board());
    setSelection(piece.area());
    floating_ = std::move(piece);
}

Board SelectTool::copy() const {
    Board piece = lifted().piece();
    piece.name.clear();
    piece.message.clear();
    piece.rules = {};
    return piece;
}

void SelectTool::erase() {
    document_.editPuzzle(lifted().ground(), tr("Erase"));
    reset();
}

void SelectTool::paste(const Board& piece, Point corner) {
    putDown({document_.board(), piece, corner, canvas_.symmetry()}, tr("Paste"));
}

void SelectTool::turn(Turn turn) {
    const QString description =
        turn == Turn::Clockwise || turn == Turn::Anticlockwise ? tr("Rotate") : tr("Flip");
    if (!selection_ || selection_ == document_.board().bounds()) {
        document_.edit(turned(document_.board(), turn), description);
        return;
    }
    FloatingPiece piece = inHand();
    piece.turn(turn);
    putDown(std::move(piece), description);
}

void SelectTool::clearFaces() {
    const std::optional<Rect> area = selection_;
    document_.edit(withoutFaces(document_.board(), target()), tr("Clear Faces"));
    select(area);
}

bool SelectTool::press(const Press& press) {
    pressed_ = press.cell;
    if (press.isRightButton || !hasPicked(press.cell)) {
        reset();
        return !press.isRightButton;
    }
    const bool copies = press.modifiers.testFlag(Qt::ControlModifier);
    floating_ =
        copies ? FloatingPiece(document_.board(), copy(), selection_->min, canvas_.symmetry()) : inHand();
    grip_ = selection_->min - press.cell;
    return true;
}

void SelectTool::drag(Point cell) {
    if (grip_) {
        floating_->moveTo(cell + *grip_);
        canvas_.showDraft(floating_->merged());
        setSelection(floating_->area());
    } else {
        const Rect area = Rect::spanning(pressed_, cell).intersected(document_.board().bounds());
        setSelection(area.isEmpty() ? std::nullopt : std::optional(area));
    }
}

void SelectTool::release() {
    if (std::exchange(grip_, std::nullopt)) {
        putDown(*floating_, tr("Move"));
    } else if (!selection_ && !document_.board().at(pressed_).isEmpty()) {
        select(Rect{pressed_, pressed_});
    }
}

Qt::CursorShape SelectTool::pointerAt(Point cell) const {
    return hasPicked(cell) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void SelectTool::paint(QPainter& painter) const {
    if (!selection_) {
        return;
    }
    const QRect box =
        canvas_.camera().rectOf(*selection_).intersected(canvas_.rect().adjusted(-4, -4, 4, 4)).toRect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box, QColor(0x14, 0x84, 0xE8, 50));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::white, 2), QPen(QColor(0x10, 0x18, 0x40), 2, Qt::DashLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawRect(box);
    }
}

QString SelectTool::hint() const {
    return selection_ ? tr("%1 × %2 selected. Drag it to move it, or with Ctrl to copy it. Flip and rotate "
                           "act on it.")
                            .arg(selection_->width())
                            .arg(selection_->height())
                      : tr("Drag to select cells.");
}

} // namespace linkleap
