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

/// Gives it an object name.
template <class Object>
Object* withName(Object* object, QAnyStringView name) {
    object->setObjectName(name.toString());
    return object;
}

} // namespace linkleap
