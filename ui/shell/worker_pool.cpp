#include "shell/worker_pool.h"

namespace linkleap {

WorkerPool::WorkerPool(int threads) {
    threads_.setMaxThreadCount(threads);
    threads_.setExpiryTimeout(-1); // or an idle thread would wake the program to end itself
    connect(
        this, &WorkerPool::replied, this, [this] { runFirstOf(replies_); }, Qt::QueuedConnection);
}

WorkerPool::~WorkerPool() {
    waitForDone();
}

void WorkerPool::push(std::deque<Task>& queue, Task task) {
    const std::scoped_lock lock(mutex_);
    queue.push_back(std::move(task));
}

bool WorkerPool::runFirstOf(std::deque<Task>& queue) {
    std::unique_lock lock(mutex_);
    if (queue.empty()) {
        return false;
    }
    const Task task = std::move(queue.front());
    queue.pop_front();
    lock.unlock();
    task();
    return true;
}

void WorkerPool::start(Task task) {
    push(waiting_, std::move(task));
    threads_.start([this] {
        runFirstOf(waiting_);
        const std::scoped_lock handOver(mutex_); // to waitForDone
    });
}

void WorkerPool::dropWaiting() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
}

void WorkerPool::waitForDone() {
    threads_.waitForDone();
    const std::scoped_lock handOver(mutex_);
}

void WorkerPool::finish() {
    waitForDone();
    while (runFirstOf(replies_)) {
    }
}

void WorkerPool::reply(Task task) {
    push(replies_, std::move(task));
    emit replied(QPrivateSignal());
}

} // namespace linkleap
