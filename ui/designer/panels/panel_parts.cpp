#include "designer/panels/panel_parts.h"

#include "linkup/rules/board.h"
#include "shell/style/theme.h"

namespace linkleap {

// The palette has roles for a hint and for news, which follow a change of colour scheme. It has none for a
// failure.
void showInTone(QLabel& label, const QString& text, Tone tone) {
    tint(label, Theme::of(QPalette()).danger);
    label.setForegroundRole(tone == Tone::Hint   ? QPalette::PlaceholderText
                            : tone == Tone::News ? QPalette::Link
                                                 : QPalette::WindowText);
    label.setFont(scaledFont(label.font(), 1, tone == Tone::Hint ? QFont::Normal : QFont::Bold));
    label.setText(text);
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

QPushButton* makeButton(const QString& text, const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, pressed);
    return button;
}

QDialogButtonBox* makeOkAndCancel(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QSpinBox* makeSideBox(const char* objectName, const QString& accessibleName, int value) {
    auto* box = withName(new QSpinBox, objectName, accessibleName, accessibleName);
    box->setRange(1, Board::maxSide);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setValue(value);
    return box;
}

QBoxLayout* paddedColumnOf(std::initializer_list<BoxItem> items, int spacing) {
    QBoxLayout* column = columnOf(items, spacing);
    column->unsetContentsMargins();
    return column;
}

void askForFiles(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& take, const QString& folder) {
    auto* dialog = new QFileDialog(parent, title, folder, filter);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, take);
    openOnce(dialog);
}

} // namespace linkleap
