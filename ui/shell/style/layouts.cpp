#include "shell/style/layouts.h"

namespace linkleap {
namespace {

QBoxLayout* filledBox(QBoxLayout* box, std::initializer_list<BoxItem> items, int spacing) {
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const BoxItem& item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

} // namespace

QBoxLayout* rowOf(std::initializer_list<BoxItem> items, int spacing) {
    return filledBox(new QHBoxLayout, items, spacing);
}

QBoxLayout* columnOf(std::initializer_list<BoxItem> items, int spacing) {
    return filledBox(new QVBoxLayout, items, spacing);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace linkleap
