#pragma once

#include <QWidget>

namespace linkleap {

/// Has a screen reader say what has just happened in the widget.
void announce(QWidget& widget, const QString& text);

} // namespace linkleap
