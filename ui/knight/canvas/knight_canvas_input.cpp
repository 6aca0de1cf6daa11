#include "knight/canvas/knight_canvas.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

// Tells the canvas's clicks from its drags, and asks the activity what each means.
namespace linkleap {

void KnightCanvas::activateCell(Point square) {
    activity_->activate(square);
}

void KnightCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    const Pointer pointer{camera(), event->position()};
    if (event->button() == Qt::LeftButton) {
        if (const std::optional<Grip> grip = activity_->gripAt(pointer)) {
            drag_.emplace(document_, *grip, pointer.square());
            return;
        }
        pressedAt_ = pointer.position;
    }
    GridView::mousePressEvent(event);
}

void KnightCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Pointer pointer{camera(), event->position()};
    if (pressedAt_ &&
        (pointer.position - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        pressedAt_.reset();
    }
    if (drag_) {
        drag_->moveTo(pointer.square());
    } else if (event->buttons() != Qt::NoButton) {
        GridView::mouseMoveEvent(event);
    } else if (const std::optional<Grip> grip = activity_->gripAt(pointer)) {
        setCursor(isBrush(*grip) ? Qt::CrossCursor : Qt::SizeAllCursor);
    } else {
        setCursor(activity_->clickableAt(pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void KnightCanvas::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool clicked = std::exchange(pressedAt_, std::nullopt).has_value();
    if (drag_) {
        drag_->finish();
        drag_.reset();
    } else if (const auto square = activity_->clickableAt({camera(), event->position()}); square && clicked) {
        activity_->activate(*square);
    }
}

void KnightCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    constexpr double farOutCell = 4;
    const Pointer pointer{camera(), event->position()};
    if (event->button() != Qt::LeftButton || activity_->traits().takesEveryClick) {
        mousePressEvent(event);
    } else if (const auto grip = activity_->gripAt(pointer); grip && camera().cellSize() < farOutCell) {
        // From far out, a double click on an end of the route zooms in to it.
        const Point end = grip == Grip::Start ? scene().start : scene().target;
        fit({end, end}, 40);
    } else if (scene().squares().contains(pointer.square())) {
        activity_->activate(pointer.square());
    }
}

void KnightCanvas::keyPressEvent(QKeyEvent* event) {
    if (!drag_) {
        GridView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        drag_.reset();
        document_.cancelPreview();
    }
}

void KnightCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const Point square = cursorCell();
    if ((byMouse && activity_->traits().leftButtonPaints) || drag_) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Put the &Start Here"), this, [this, square] { document_.placeStart(square); });
    menu->addAction(tr("Put the &Target Here"), this, [this, square] { document_.placeTarget(square); })
        ->setVisible(!activity_->traits().ignoresTarget);
    menu->addAction(scene().blocked.contains(square) ? tr("&Clear This Square") : tr("&Block This Square"),
                    this, [this, square] { toggleBlock(square); });
    menu->popup(byMouse ? event->globalPos() : mapToGlobal(rect().center()));
}

} // namespace linkleap
