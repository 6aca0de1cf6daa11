#include "common/solver_model.h"

#include <QPointer>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace linkleap {
namespace {

/// With every core searching, painting must still come first. Linux ignores a thread's priority in Qt, but
/// gives each thread a niceness of its own.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    [[maybe_unused]] thread_local const int once =
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
#endif
}

} // namespace

SolverModel::SolverModel(QObject* parent) : QObject(parent) {}

SolverModel::~SolverModel() {
    for (auto& [channel, source] : pending_) {
        source.request_stop();
    }
}

void SolverModel::cancel(Channel channel) {
    if (auto question = pending_.extract(channel)) {
        question.mapped().request_stop();
    }
}

void SolverModel::start(Channel channel, QObject* receiver, Job job) {
    cancel(channel);
    const std::stop_token stop = pending_[channel].get_token();
    workers_.start([this, channel, stop, receiver = QPointer(receiver), job = std::move(job)] {
        if (stop.stop_requested()) {
            return;
        }
        giveWayToTheWindow();
        workers_.reply([this, channel, stop, receiver, deliver = job(stop)] {
            // Only this thread cancels, so a question that still stands here is the channel's latest.
            if (stop.stop_requested()) {
                return;
            }
            pending_.erase(channel);
            if (receiver) {
                deliver();
            }
        });
    });
}

} // namespace linkleap
