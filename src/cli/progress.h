#pragma once

#include "cli/command.h"

#include <chrono>
#include <thread>

namespace linkleap::cli {

/// One line on standard error, rewritten in place, once work has gone on for half a second at a terminal. A
/// thread of its own writes it, so nothing else may write there while it lives.
class Progress {
public:
    using Seconds = std::chrono::duration<double>;

    Progress(const Console& console, const QString& task);

    Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    void report(std::ostream& err, const QString& task, const std::stop_token& stop) const;

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::jthread reporter_;
};

/// What `work` returns, with progress shown meanwhile.
template <class Work>
auto withProgress(const Console& console, const QString& task, Work work) {
    const Progress progress(console, task);
    return work();
}

/// The value of --timeout.
Progress::Seconds timeoutOf(const QCommandLineParser& arguments);

} // namespace linkleap::cli
