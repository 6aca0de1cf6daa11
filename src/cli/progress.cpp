#include "cli/progress.h"

#include <cmath>
#include <ostream>

using namespace Qt::StringLiterals;

namespace linkleap::cli {

Progress::~Progress() {
    if (width_ > 0) {
        console_.err << '\r' << QString(width_, u' ') << '\r' << std::flush;
    }
}

Progress::Seconds Progress::tick() {
    const Seconds elapsed = std::chrono::steady_clock::now() - start_;
    if (console_.errIsTerminal && elapsed >= nextReport_) {
        nextReport_ = elapsed + Seconds(0.2);
        const QString line = u"%1: %2 s"_s.arg(task_, QString::number(elapsed.count(), 'f', 1));
        width_ = line.size();
        console_.err << '\r' << line << std::flush;
    }
    return elapsed;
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
