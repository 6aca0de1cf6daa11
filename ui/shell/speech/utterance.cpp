#include "shell/speech/utterance.h"

namespace linkleap {

QString Utterance::text(QAccessible::Text kind) const {
    return kind == QAccessible::Name ? text_ : QString();
}

QAccessible::Role Utterance::role() const {
    return kind_ == Speech::News ? QAccessible::Notification : QAccessible::StaticText;
}

QAccessible::State Utterance::state() const {
    QAccessible::State state;
    state.focusable = kind_ == Speech::Cursor;
    state.focused = kind_ == Speech::Cursor && isValid() && widget_->hasFocus();
    return state;
}

} // namespace linkleap
