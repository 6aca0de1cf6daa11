#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <vector>

namespace linkleap::bench {

struct Benchmark {
    const char* name;
    void (*run)();
};

std::vector<Benchmark> solverBenchmarks();
std::vector<Benchmark> windowBenchmarks();

void report(const QString& what, const QString& figure);
/// A figure for wrong answers would mean nothing, so the run ends.
void require(bool holds, const char* what);

/// Wall-clock milliseconds.
template <class Work>
double timeOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> samples, int percent) {
    std::ranges::sort(samples);
    return samples[std::min(samples.size() - 1, samples.size() * percent / 100)];
}

inline QString rounded(double value) {
    return QString::number(value, 'f', value < 1 ? 3 : (value < 100 ? 1 : 0));
}

} // namespace linkleap::bench
