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
    // It is the application's, so that no window waits for the device as it closes.
    static QPointer<AudioOutput> output;
    if (output == nullptr) {
        output = new AudioOutput(QCoreApplication::instance());
    }
    output->play({sound, pitchStep, volume * volume}); // squared, so that the slider's steps sound even
}

} // namespace linkleap
