#pragma once

#include "shell/sound_synthesis.h"

#include <QDeadlineTimer>
#include <QObject>

class QProcess;

namespace linkleap {

/// Plays the game's sounds through `linkleap-sound`, a small program that is started at the first of them.
/// Qt Multimedia brings in dozens of libraries, waits for the sound server and warns when there is none; in a
/// process of its own, none of that touches the window.
class Sounds : public QObject {
    Q_OBJECT

public:
    explicit Sounds(QObject* parent);
    ~Sounds() override;

    /// Whether `linkleap-sound` was built and installed. Without it, `play` does nothing.
    static bool isBuiltIn();

    /// Returns at once. Each `pitchStep` is a note higher, for combos.
    void play(Sound sound, int pitchStep = 0);

private:
    QProcess* player_ = nullptr;
    /// The player ends when it finds no audio device, and is not started again for every click.
    QDeadlineTimer nextStart_;
};

} // namespace linkleap
