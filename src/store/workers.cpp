#include "store/workers.h"

#include <algorithm>

namespace linkleap {

Workers::Workers(Order order, QObject* parent) : QObject(parent), order_(order) {
    connect(this, &Workers::taskEnded, this, &Workers::replyToFirstEnded, Qt::QueuedConnection);
}

Workers::~Workers() = default;

void Workers::start(Task task) {
    std::packaged_task<Reply()> work(std::move(task));
    std::shared_future<Reply> reply = work.get_future();
    std::shared_future<Reply> before;
    if (order_ == Order::InTurn && !started_.empty()) {
        before = started_.back().reply;
    }
    started_.push_back({std::move(reply), std::jthread([this, before, work = std::move(work)]() mutable {
                            if (before.valid()) {
                                before.wait();
                            }
                            work();
                            emit taskEnded(QPrivateSignal());
                        })});
}

void Workers::finish() {
    for (std::size_t left = started_.size(); left > 0 && !started_.empty(); --left) {
        replyTo(started_.begin());
    }
}

void Workers::replyToFirstEnded() {
    const auto ended = std::ranges::find(started_, std::future_status::ready, [](const Started& task) {
        return task.reply.wait_for(std::chrono::seconds(0));
    });
    if (ended != started_.end()) {
        replyTo(ended);
    }
}

// The task is off the list first, because its reply may start others, or open a dialog with its own event
// loop.
void Workers::replyTo(std::list<Started>::iterator task) {
    const std::shared_future<Reply> outcome = task->reply;
    started_.erase(task);
    if (const Reply& reply = outcome.get()) {
        reply();
    }
}

QString causeOf(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? Workers::tr("There is not enough memory.")
                                                                  : QString::fromUtf8(error.what());
}

} // namespace linkleap
