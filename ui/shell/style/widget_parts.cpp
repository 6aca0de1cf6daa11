#include "shell/style/widget_parts.h"

#include "shell/style/theme.h"

#include <QDialog>
#include <QToolButton>

namespace linkleap {

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setText(name);
    button->setToolTip(name);
    return button;
}

void tint(QWidget& text, QColor colour) {
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, colour);
    text.setPalette(tinted);
}

QString literalTitle(QString text) {
    return text.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
}

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace linkleap
