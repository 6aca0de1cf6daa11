#include "shell/style/help_layout.h"

#include "shell/style/layouts.h"

#include <QPushButton>
#include <QScrollArea>

namespace linkleap {

void layOutHelp(QDialog& dialog, QLayout* parts, const QString& closeText) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(widgetOf(withMargins(parts, {22, 14, 22, 0})));
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setAccessibleName(dialog.windowTitle());
    auto* close = onClick(new QPushButton(closeText), "close", &dialog, &QDialog::accept);
    close->setDefault(true);
    dialog.setLayout(columnOf({scroller, withMargins(rowOf({spareRoom, close}), {22, 4, 22, 12})}, 0));
}

} // namespace linkleap
