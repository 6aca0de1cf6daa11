#pragma once

#include <QColor>
#include <QString>

class QDialog;

class QToolButton;
class QWidget;

namespace linkleap {

/// `icon` names one of resources/icons. The button's name is also its tool tip.
QToolButton* iconButton(const QString& icon, const QString& name);

/// Colours its text. The rest of its palette still follows the window's.
void tint(QWidget& text, QColor colour);

/// For user text in a window's title, where Qt takes "[*]" for the place of its mark of unsaved changes.
QString literalTitle(QString text);

/// Opens it without blocking the caller. It is deleted when it closes.
void openOnce(QDialog* dialog);

} // namespace linkleap
