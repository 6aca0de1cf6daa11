#pragma once

#include <QWidget>

// Speech for screen readers. It costs nothing while none is running.
//
// The words go out once the present event has been handled, so they follow any change of focus that it makes,
// which would cut them off. By then the widget must be visible, and only its latest words are spoken.
namespace linkleap {

/// Says what has just happened in the widget, even if the same was said before.
void announce(QWidget& widget, const QString& text);

/// Says what the keyboard's cursor is on, in a widget that has too many places to list as its children.
void announceCursor(QWidget& widget, const QString& text);

} // namespace linkleap
