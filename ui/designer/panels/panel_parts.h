#pragma once

#include <QLabel>

class QToolButton;

// The small widgets that the designer's panels are made of.
namespace linkleap {

/// Wraps, and never takes its text for markup.
QLabel* makeText(const QString& text = {});
QLabel* makeHeading(const QString& text);
/// Shows the action's icon, and its text too if `style` says so.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace linkleap
