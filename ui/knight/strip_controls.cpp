#include "knight/strip_controls.h"

#include <QSlider>

namespace linkleap {

QToolButton* buttonFor(QAction* action, const char* name) {
    auto* button = withName(new QToolButton, name);
    button->setDefaultAction(action);
    return button;
}

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = buttonFor(action, "");
    button->setAutoRaise(true);
    button->setAutoRepeat(!action->isCheckable());
    return button;
}

QString tipWithKey(const QString& tip, const QAction& action) {
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    return key.isEmpty() ? tip : QStringLiteral("%1 (%2)").arg(tip, key);
}

QWidget* playbackControls(Playback& playback, const StepActions& steps, const QString& sliderName) {
    auto* slider = withName(new QSlider(Qt::Horizontal), "playback", sliderName);
    QObject::connect(slider, &QSlider::valueChanged, &playback, &Playback::seek);
    QObject::connect(&playback, &Playback::changed, slider, [slider, &playback] {
        const QSignalBlocker quiet(slider);
        slider->setRange(static_cast<int>(playback.range().first), static_cast<int>(playback.range().last));
        slider->setValue(static_cast<int>(playback.position()));
    });
    QToolButton* play = buttonFor(steps.play);
    play->setAutoRepeat(false);
    return widgetOf(rowOf({play, buttonFor(steps.back), slider, buttonFor(steps.forward)}));
}

QWidget* choiceButtons(QButtonGroup& group, const QString& name, const QStringList& texts,
                       const std::function<void(int)>& chosen) {
    QBoxLayout* row = rowOf({}, 6);
    for (int number = 0; number < texts.size(); ++number) {
        auto* button = withName(new QPushButton(texts[number]), name + QString::number(number));
        button->setCheckable(true);
        button->setChecked(number == 0);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        group.addButton(button, number);
        row->addWidget(button, 1);
    }
    QObject::connect(&group, &QButtonGroup::idToggled, &group, [chosen](int number, bool isDown) {
        if (isDown) {
            chosen(number);
        }
    });
    return widgetOf(row);
}

} // namespace linkleap
