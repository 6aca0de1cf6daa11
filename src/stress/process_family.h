#pragma once

#include <QtGlobal>

#include <cstdint>

class QProcess;

namespace linkleap {

/// A started program and every process that it starts in turn: a job on Windows, and elsewhere a process
/// group, with on Linux any that have left it. All of them end when this does.
class ProcessFamily {
public:
    /// Starts the process. Whether that worked is for the process to say.
    explicit ProcessFamily(QProcess& process);
    ~ProcessFamily();
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    void kill() const;
    /// In bytes, for all of them. Zero where the system does not say.
    std::int64_t memory() const;

    /// A family does not hear the terminal's Ctrl+C. From now on, a signal that ends this program first ends
    /// the family that is running.
    static void endOnInterrupt();

private:
#ifdef Q_OS_WIN
    void* job_ = nullptr;
#else
    int group_ = 0;
    std::uint64_t mark_ = 0;
#endif
};

} // namespace linkleap
