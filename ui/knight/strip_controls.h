#pragma once

#include "knight/activity.h"
#include "knight/playback.h"

#include <QButtonGroup>
#include <QPushButton>
#include <QToolButton>

namespace linkleap {

/// A flat button that shows the action's icon, and repeats while it is held.
QToolButton* buttonFor(QAction* action);
/// An ordinary one, with that object name. If the action has no icon, it shows the text.
QToolButton* buttonFor(QAction* action, const char* name);

/// A tool tip, followed by the action's shortcut if it has one.
QString tipWithKey(const QString& tip, const QAction& action);

/// The buttons that play and step, and a slider that follows the playback and moves it. `sliderName` is for
/// screen readers.
QWidget* playbackControls(Playback& playback, const StepActions& steps, const QString& sliderName);

/// A row of equally wide buttons, of which one is down. They join `group`, numbered from 0, and their object
/// names are `name` with that number. `chosen` gets the number of each that goes down.
QWidget* choiceButtons(QButtonGroup& group, const QString& name, const QStringList& texts,
                       const std::function<void(int)>& chosen);

} // namespace linkleap
