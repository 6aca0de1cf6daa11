#include "bench/benchmark.h"

#include <QApplication>

#include <iostream>

namespace linkleap::bench {

void report(const QString& what, const QString& figure) {
    std::cout << "  " << what.leftJustified(54).toStdString() << ' ' << figure.toStdString() << std::endl;
}

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("Benchmark failed: %s", what);
    }
}

} // namespace linkleap::bench

/// Runs the benchmarks named, or all of them.
int main(int argc, char** argv) {
    using namespace linkleap::bench;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith(u"This plugin does not support")) { // the offscreen platform's chatter
                usual(type, context, text);
            }
        });
    const QApplication application(argc, argv);
    std::vector<Benchmark> all = solverBenchmarks();
    std::ranges::copy(windowBenchmarks(), std::back_inserter(all));
    const QStringList wanted = QApplication::arguments().mid(1);
    QStringList names;
    for (const Benchmark& benchmark : all) {
        names += QLatin1StringView(benchmark.name);
    }
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); })) {
        std::cerr << "The benchmarks are: " << names.join(u' ').toStdString() << '\n';
        return 2;
    }
    for (const Benchmark& benchmark : all) {
        if (wanted.isEmpty() || wanted.contains(QLatin1StringView(benchmark.name))) {
            std::cout << benchmark.name << '\n';
            benchmark.run();
        }
    }
    return 0;
}
