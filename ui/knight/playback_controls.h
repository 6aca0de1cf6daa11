#pragma once

#include "knight/activity.h"
#include "knight/playback.h"

namespace linkleap {

/// The buttons that play and step, and a slider that follows a playback and moves it.
class PlaybackControls : public QWidget {
public:
    /// `sliderName` is for screen readers.
    PlaybackControls(Playback& playback, const StepActions& steps, const QString& sliderName);
};

} // namespace linkleap
