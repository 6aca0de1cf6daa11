#include "board/view/accessible_board.h"

#include "board/view/accessible_cell.h"

namespace linkleap {

void AccessibleBoard::expose(BoardView& view) {
    // Qt ignores a factory that it has already.
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* board = qobject_cast<BoardView*>(object);
        return board == nullptr ? nullptr : new AccessibleBoard(board);
    });
    QObject::connect(&view, &GridView::cursorMoved, &view, [&view] {
        const Rect bounds = view.board().bounds();
        if (QAccessible::isActive() && view.hasFocus() && bounds.contains(view.cursorCell())) {
            QAccessibleEvent focus(&view, QAccessible::Focus);
            focus.setChild(static_cast<int>(bounds.indexOf(view.cursorCell())));
            QAccessible::updateAccessibility(&focus);
        }
    });
}

AccessibleBoard::~AccessibleBoard() {
    for (const auto& [cell, id] : cells_) {
        QAccessible::deleteAccessibleInterface(id);
    }
}

QAccessibleInterface* AccessibleBoard::child(int index) const {
    if (index >= cellCount()) {
        return QAccessibleWidget::child(index - cellCount());
    }
    return index < 0 ? nullptr : interfaceOf(bounds().pointAt(index));
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const {
    if (const auto* cell = dynamic_cast<const AccessibleCell*>(child)) {
        return cell->isValid() ? static_cast<int>(bounds().indexOf(cell->cell())) : -1;
    }
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? -1 : cellCount() + index;
}

QAccessibleInterface* AccessibleBoard::childAt(int x, int y) const {
    return interfaceOf(view()->camera().cellAt(view()->mapFromGlobal(QPoint(x, y))));
}

QAccessibleInterface* AccessibleBoard::focusChild() const {
    return view()->hasFocus() ? interfaceOf(view()->cursorCell()) : QAccessibleWidget::focusChild();
}

void* AccessibleBoard::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QAccessibleInterface* AccessibleBoard::cellAt(int row, int column) const {
    return interfaceOf({column + 1, row + 1});
}

QList<QAccessibleInterface*> AccessibleBoard::selectedCells() const {
    QList<QAccessibleInterface*> selected;
    for (const Point cell : bounds()) {
        if (view()->isCellSelected(cell)) {
            selected.append(interfaceOf(cell));
        }
    }
    return selected;
}

QAccessibleInterface* AccessibleBoard::interfaceOf(Point cell) const {
    if (!bounds().contains(cell)) {
        return nullptr;
    }
    if (!cells_.contains(cell)) {
        cells_[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), cell));
    }
    return QAccessible::accessibleInterface(cells_[cell]);
}

} // namespace linkleap
