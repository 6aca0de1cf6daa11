#pragma once

#include "shell/style/label.h"

class QToolButton;

// The small widgets that the designer's panels are made of.
namespace linkleap {

inline constexpr LabelStyle panelHeading{.scale = 0.92, .bold = true, .quiet = true, .wraps = true};

/// Shows the action's icon, and its text too if `style` says so.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace linkleap
