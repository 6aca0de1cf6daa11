#include "shell/style/label.h"

#include "shell/style/theme.h"

namespace linkleap {

void setUpLabel(QLabel& label, const LabelStyle& style) {
    label.setTextFormat(Qt::PlainText);
    label.setObjectName(style.name);
    label.setWordWrap(style.wraps);
    label.setBuddy(style.buddy);
    if (style.scale != 1 || style.bold) {
        label.setFont(scaledFont(label.font(), style.scale, style.bold ? QFont::Bold : QFont::Normal));
    }
    if (style.quiet) {
        label.setForegroundRole(QPalette::PlaceholderText);
    }
}

} // namespace linkleap
