#pragma once

#include <QtGlobal>

class QProcess;

namespace linkleap {

/// A started program and every process that it starts in turn: a process group, or on Windows a job. All of
/// them end when this does.
class ProcessFamily {
public:
    /// Starts the process. Whether that worked is for the process to say.
    explicit ProcessFamily(QProcess& process);
    ~ProcessFamily();
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    void kill() const;

    /// A family does not hear the terminal's Ctrl+C. From now on, a signal that ends this program first ends
    /// the family that is running.
    static void endOnInterrupt();

private:
#ifdef Q_OS_WIN
    void* job_ = nullptr;
#else
    int group_ = 0;
#endif
};

} // namespace linkleap
