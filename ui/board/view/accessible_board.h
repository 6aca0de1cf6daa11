#pragma once

#include "board/view/board_view.h"

#include <QAccessibleWidget>

#include <map>

namespace linkleap {

/// A board as a screen reader sees it: a table of cells.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}
    ~AccessibleBoard() override;

    /// Makes the view such a table, whose focus follows the keyboard cursor.
    static void expose(BoardView& view);

    // The cells come first, and then any widgets that float over the board.
    int childCount() const override { return cellCount() + QAccessibleWidget::childCount(); }
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;
    QAccessibleInterface* focusChild() const override;
    void* interface_cast(QAccessible::InterfaceType type) override;

    QAccessibleInterface* cellAt(int row, int column) const override;
    int columnCount() const override { return view()->board().width(); }
    int rowCount() const override { return view()->board().height(); }
    QList<QAccessibleInterface*> selectedCells() const override;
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

    QAccessibleInterface* interfaceOf(Point cell) const;

    mutable std::map<Point, QAccessible::Id> cells_;
};

} // namespace linkleap
