#include "knight/playback_controls.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace linkleap {

PlaybackControls::PlaybackControls(Playback& playback, const StepActions& steps, const QString& sliderName) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(sliderName);
    QToolButton* play = buttonFor(steps.play);
    play->setAutoRepeat(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* control : QList<QWidget*>{play, buttonFor(steps.back), slider, buttonFor(steps.forward)}) {
        row->addWidget(control);
    }
    connect(slider, &QSlider::valueChanged, &playback, &Playback::seek);
    connect(&playback, &Playback::changed, slider, [slider, &playback] {
        const QSignalBlocker quiet(slider);
        slider->setRange(static_cast<int>(playback.range().first), static_cast<int>(playback.range().last));
        slider->setValue(static_cast<int>(playback.position()));
    });
}

} // namespace linkleap
