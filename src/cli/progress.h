#pragma once

#include "cli/command.h"

#include <chrono>

namespace linkleap::cli {

/// One line on standard error, rewritten in place, once work has gone on for half a second at a terminal.
class Progress {
public:
    using Seconds = std::chrono::duration<double>;

    Progress(const Console& console, QString task) : console_(console), task_(std::move(task)) {}
    /// Wipes the line.
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    /// Call often. Returns the time since construction.
    Seconds tick();

private:
    const Console& console_;
    QString task_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Seconds nextReport_{0.5};
    qsizetype width_ = 0;
};

/// The value of --timeout.
Progress::Seconds timeoutOf(const QCommandLineParser& arguments);

} // namespace linkleap::cli
