// linkleap-sound plays the window's sounds. Each line of its input is the number of a Sound and a pitch step.
// It ends with its input, so it never outlives the window, or with status 1 if there is no audio device.

#include "shell/sound_synthesis.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QTimer>

#include <cstdlib>
#include <iostream>
#include <memory>
#include <thread>

using namespace std::chrono_literals;

namespace linkleap {
namespace {

/// Holds the audio device only while there is something to hear.
class Speaker : public QObject {
public:
    Speaker() {
        feeder_.setInterval(10ms);
        feeder_.setTimerType(Qt::PreciseTimer);
        connect(&feeder_, &QTimer::timeout, this, &Speaker::feed);
    }

    void play(Sound sound, int pitchStep) {
        if (!sink_ && !open()) {
            QCoreApplication::exit(EXIT_FAILURE);
            return;
        }
        mixer_.add(synthesise(sound, pitchStep, sink_->format().sampleRate()));
        // Long enough for a device that was asleep to wake and play it all.
        const auto length = 1000ms * mixer_.samplesLeft() / sink_->format().sampleRate();
        closing_.setRemainingTime(length + 1500ms);
        feed();
    }

private:
    bool open() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return false;
        }
        QAudioFormat format = device.preferredFormat();
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(std::chrono::microseconds(60ms).count()));
        output_ = sink_->start();
        if (output_ == nullptr) {
            sink_.reset();
            return false;
        }
        feeder_.start();
        return true;
    }

    void feed() {
        if (closing_.hasExpired()) {
            feeder_.stop();
            sink_.reset();
            mixer_ = {};
            return;
        }
        const QAudioFormat format = sink_->format();
        std::vector<std::int16_t> frames;
        for (const std::int16_t sample :
             mixer_.take(format.framesForBytes(static_cast<qint32>(sink_->bytesFree())))) {
            frames.insert(frames.end(), format.channelCount(), sample);
        }
        if (!frames.empty()) {
            output_->write(reinterpret_cast<const char*>(frames.data()),
                           std::ssize(frames) * format.bytesPerSample());
        }
    }

    SoundMixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* output_ = nullptr;
    QTimer feeder_;
    QDeadlineTimer closing_;
};

} // namespace
} // namespace linkleap

int main(int argc, char** argv) {
    using namespace linkleap;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("Linkleap"));
    Speaker speaker;
    std::thread([&speaker] {
        for (int sound = 0, pitchStep = 0; std::cin >> sound >> pitchStep;) {
            QMetaObject::invokeMethod(&speaker, [&speaker, sound, pitchStep] {
                speaker.play(static_cast<Sound>(sound), pitchStep);
            });
        }
        std::_Exit(EXIT_SUCCESS);
    }).detach();
    // The reader cannot be woken, so nothing that it uses may be destroyed.
    std::_Exit(QCoreApplication::exec());
}
