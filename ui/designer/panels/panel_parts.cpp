#include "designer/panels/panel_parts.h"

#include "shell/style/theme.h"

#include <QToolButton>

namespace linkleap {

QLabel* makeText(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeText(text);
    label->setFont(scaledFont(label->font(), 0.92, QFont::Bold));
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace linkleap
