#include "board/view/board_accessibility.h"

#include "board/view/accessible_board.h"

namespace linkleap {
namespace {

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
