#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <initializer_list>

namespace linkleap {

/// A widget or a layout, with its share of the spare room. With neither, it is that much empty room.
struct BoxItem {
    BoxItem(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    BoxItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}
    explicit constexpr BoxItem(int share) : stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};
inline constexpr BoxItem spareRoom(0);

/// Neither has margins. A spacing of -1 is the style's.
QBoxLayout* rowOf(std::initializer_list<BoxItem> items, int spacing = -1);
QBoxLayout* columnOf(std::initializer_list<BoxItem> items, int spacing = -1);

/// Holds a layout, so that its widgets can be hidden or disabled together.
QWidget* widgetOf(QLayout* layout);

inline QLayout* withMargins(QLayout* layout, QMargins margins) {
    layout->setContentsMargins(margins);
    return layout;
}

/// Gives the widget an object name, and perhaps a name for screen readers and a tool tip.
template <class Widget>
Widget* withName(Widget* widget, QAnyStringView name, const QString& spoken = {}, const QString& tip = {}) {
    widget->setObjectName(name.toString());
    widget->setAccessibleName(spoken);
    widget->setToolTip(tip.isEmpty() ? widget->toolTip() : tip);
    return widget;
}

/// Names the button, and calls `slot` when it is clicked.
template <class Button, class Receiver, class Slot>
Button* onClick(Button* button, QAnyStringView name, Receiver* receiver, Slot slot) {
    QObject::connect(button, &Button::clicked, receiver, std::move(slot));
    button->setObjectName(name.toString());
    return button;
}

} // namespace linkleap
