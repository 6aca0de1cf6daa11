#include "shell/sound/sounds.h"

#include "shell/settings.h"
#include "shell/sound/audio_output.h"

#include <QCoreApplication>
#include <QPointer>

namespace linkleap {

void playSound(Sound sound, int pitchStep) {
    const float volume =
        static_cast<float>(settings::volume.get()) / static_cast<float>(settings::volume.last);
    if (!settings::sound.get() || volume == 0) {
        return;
    }
    // The application owns it, so that closing a window does not wait for the device to close.
    static QPointer<AudioOutput> output;
    if (output == nullptr) {
        output = new AudioOutput(QCoreApplication::instance());
    }
    output->play({sound, pitchStep, volume * volume}); // squared, so that the slider's steps sound even
}

} // namespace linkleap
