#include "board/view/board_accessibility.h"

#include "board/view/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace linkleap {
namespace {

class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(BoardView* view, Point cell) : view_(view), cell_(cell) {}

    Point cell() const { return cell_; }

    bool isValid() const override { return view_ && view_->board().bounds().contains(cell_); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? view_->describeCell(cell_) : QString();
    }
    QRect rect() const override {
        return isValid() ? view_->camera().rectOf(cell_).toRect().translated(view_->mapToGlobal(QPoint()))
                         : QRect();
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        if (isValid()) {
            state.focusable = true;
            state.focused = view_->hasFocus() && view_->cursorCell() == cell_;
            state.selectable = view_->board().at(cell_).isTile();
            state.selected = isSelected();
        }
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::ActionInterface) {
            return static_cast<QAccessibleActionInterface*>(this);
        }
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }

    bool isSelected() const override { return isValid() && view_->isCellSelected(cell_); }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return static_cast<int>(cell_.x - 1); }
    int rowIndex() const override { return static_cast<int>(cell_.y - 1); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (name == pressAction() && isValid()) {
            view_->pressCell(cell_);
        }
    }

private:
    QPointer<BoardView> view_;
    Point cell_;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}
    ~AccessibleBoard() override {
        for (const auto& [cell, id] : cells_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    // The cells come first, and then any widgets that float over the board.
    int childCount() const override { return cellCount() + QAccessibleWidget::childCount(); }
    QAccessibleInterface* child(int index) const override {
        if (index >= cellCount()) {
            return QAccessibleWidget::child(index - cellCount());
        }
        return index < 0 ? nullptr : interfaceOf(bounds().pointAt(index));
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* cell = dynamic_cast<const AccessibleCell*>(child)) {
            return cell->isValid() ? static_cast<int>(bounds().indexOf(cell->cell())) : -1;
        }
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? -1 : cellCount() + index;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        return interfaceOf(view()->camera().cellAt(view()->mapFromGlobal(QPoint(x, y))));
    }
    QAccessibleInterface* focusChild() const override {
        return view()->hasFocus() ? interfaceOf(view()->cursorCell()) : QAccessibleWidget::focusChild();
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        return interfaceOf({column + 1, row + 1});
    }
    int columnCount() const override { return view()->board().width(); }
    int rowCount() const override { return view()->board().height(); }
    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> selected;
        for (const Point cell : bounds()) {
            if (view()->isCellSelected(cell)) {
                selected.append(interfaceOf(cell));
            }
        }
        return selected;
    }
    int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }

    // A board has no headings, and whole lines are never selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardView* view() const { return static_cast<BoardView*>(widget()); }
    Rect bounds() const { return view()->board().bounds(); }
    int cellCount() const { return static_cast<int>(bounds().area()); }

    QAccessibleInterface* interfaceOf(Point cell) const {
        if (!bounds().contains(cell)) {
            return nullptr;
        }
        if (!cells_.contains(cell)) {
            cells_[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), cell));
        }
        return QAccessible::accessibleInterface(cells_[cell]);
    }

    mutable std::map<Point, QAccessible::Id> cells_;
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view == nullptr ? nullptr : new AccessibleBoard(view);
}

} // namespace

void exposeToScreenReaders(BoardView& view) {
    QAccessible::installFactory(makeInterface); // Qt ignores a repeat
    QObject::connect(&view, &GridView::cursorMoved, &view, [&view] {
        const Rect bounds = view.board().bounds();
        if (QAccessible::isActive() && view.hasFocus() && bounds.contains(view.cursorCell())) {
            QAccessibleEvent focus(&view, QAccessible::Focus);
            focus.setChild(static_cast<int>(bounds.indexOf(view.cursorCell())));
            QAccessible::updateAccessibility(&focus);
        }
    });
}

} // namespace linkleap
