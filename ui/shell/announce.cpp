#include "shell/announce.h"

namespace linkleap {

void announce(QWidget& widget, const QString& text) {
    widget.setAccessibleDescription(text);
}

} // namespace linkleap
