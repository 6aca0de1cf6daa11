#include "designer/panels/notice_tone.h"

#include "shell/style/theme.h"

#include <QLabel>

namespace linkleap {

// A hint and news go by roles, and so follow a change of colour scheme. No role stands for a failure.
void showInTone(QLabel& label, const QString& text, Tone tone) {
    QPalette colours;
    colours.setColor(QPalette::WindowText, Theme::of(colours).danger);
    label.setPalette(colours);
    label.setForegroundRole(tone == Tone::Hint   ? QPalette::PlaceholderText
                            : tone == Tone::News ? QPalette::Link
                                                 : QPalette::WindowText);
    label.setFont(scaledFont(label.font(), 1, tone == Tone::Hint ? QFont::Normal : QFont::Bold));
    label.setText(text);
}

} // namespace linkleap
