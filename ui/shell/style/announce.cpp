#include "shell/style/announce.h"

#include "shell/speech/speaker.h"

namespace linkleap {

void announce(QWidget& widget, const QString& text) {
    if (QAccessible::isActive()) {
        Speaker::of(widget, Speech::News).say(text);
    }
}

void announceCursor(QWidget& widget, const QString& text) {
    if (QAccessible::isActive()) {
        Speaker::of(widget, Speech::Cursor).say(text);
    }
}

} // namespace linkleap
