#include "board/view/accessible_cell.h"

namespace linkleap {

QString AccessibleCell::text(QAccessible::Text kind) const {
    return kind == QAccessible::Name && isValid() ? view_->describeCell(cell_) : QString();
}

QRect AccessibleCell::rect() const {
    return isValid() ? view_->camera().rectOf(cell_).toRect().translated(view_->mapToGlobal(QPoint()))
                     : QRect();
}

QAccessible::State AccessibleCell::state() const {
    QAccessible::State state;
    if (isValid()) {
        state.focusable = true;
        state.focused = view_->hasFocus() && view_->cursorCell() == cell_;
        state.selectable = view_->board().at(cell_).isTile();
        state.selected = isSelected();
    }
    return state;
}

void* AccessibleCell::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::ActionInterface) {
        return static_cast<QAccessibleActionInterface*>(this);
    }
    return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                   : nullptr;
}

void AccessibleCell::doAction(const QString& name) {
    if (name == pressAction() && isValid()) {
        view_->pressCell(cell_);
    }
}

} // namespace linkleap
