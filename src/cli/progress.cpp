#include "cli/progress.h"

#include <cmath>
#include <condition_variable>
#include <mutex>

using namespace Qt::StringLiterals;

namespace linkleap::cli {

Progress::Progress(const Console& console, const QString& task) {
    if (console.errIsTerminal) {
        reporter_ = std::jthread(
            [this, &err = console.err, task](const std::stop_token& stop) { report(err, task, stop); });
    }
}

void Progress::report(std::ostream& err, const QString& task, const std::stop_token& stop) const {
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    QString line;
    while (!stopped.wait_for(lock, stop, line.isEmpty() ? 500ms : 200ms,
                             [&] { return stop.stop_requested(); })) {
        line = u"%1: %2 s"_s.arg(task, QString::number(elapsed().count(), 'f', 1));
        err << '\r' << line << std::flush;
    }
    if (!line.isEmpty()) {
        err << '\r' << QString(line.size(), u' ') << '\r' << std::flush;
    }
}

Progress::Seconds timeoutOf(const QCommandLineParser& arguments) {
    const QString text = arguments.value(u"timeout"_s);
    const double seconds = text.toDouble();
    if (!std::isfinite(seconds) || seconds <= 0) {
        throw badOption(u"timeout"_s, text, u"expected a number of seconds above 0"_s);
    }
    return Progress::Seconds(seconds);
}

} // namespace linkleap::cli
