#pragma once

#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

// The small widgets that Design's panels and dialogs are made of.
namespace linkleap {

inline constexpr LabelStyle panelHeading{.scale = 0.92, .bold = true, .quiet = true, .wraps = true};

enum class Tone : std::uint8_t { Hint, News, Failure };
/// Sets the label's text, in the colour and the weight of the tone.
void showInTone(QLabel& label, const QString& text, Tone tone);

/// Shows the action's icon, and its text too if `style` says so.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// It never becomes a dialog's default button.
QPushButton* makeButton(const QString& text, const std::function<void()>& pressed);
/// They accept and reject the dialog.
QDialogButtonBox* makeOkAndCancel(QDialog* dialog);
/// For a board's width or height.
QSpinBox* makeSideBox(const char* objectName, const QString& accessibleName, int value = 1);

/// A column with the style's margins.
QBoxLayout* paddedColumnOf(std::initializer_list<BoxItem> items, int spacing = -1);

/// Opens a dialog for files that exist, and returns at once.
void askForFiles(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                 const std::function<void(const QStringList&)>& take, const QString& folder = {});

} // namespace linkleap
