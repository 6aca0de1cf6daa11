#include "common/solver_model.h"

#include <QPointer>

namespace linkleap {

SolverModel::SolverModel(QObject* parent) : QObject(parent) {
    // More threads than channels, so that a quick question never queues behind a slow one.
    workers_.setMaxThreadCount(32);
    workers_.setExpiryTimeout(-1);
    workers_.setThreadPriority(QThread::LowPriority);
}

SolverModel::~SolverModel() {
    for (auto& [channel, source] : pending_) {
        source.request_stop();
    }
    workers_.waitForDone();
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
        QMetaObject::invokeMethod(this, [this, channel, stop, receiver, deliver = job(stop)] {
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
