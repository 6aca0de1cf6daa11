#include "linkup/solve/search/lanes.h"

#include <algorithm>
#include <utility>

namespace linkleap {

Lanes::Lanes(int threads) {
    for (int others = std::min(threads, laneCount) - 1; others > 0; --others) {
        others_.emplace_back([this](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            while (changed_.wait(lock, stop, [this] { return taken_ < lanes_; })) {
                takeLanes(lock);
            }
        });
    }
}

void Lanes::run(int lanes, const std::function<void(int)>& job) {
    std::unique_lock lock(mutex_);
    job_ = &job;
    lanes_ = lanes;
    taken_ = finished_ = 0;
    changed_.notify_all();
    takeLanes(lock);
    changed_.wait(lock, [this] { return finished_ == lanes_; });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Lanes::takeLanes(std::unique_lock<std::mutex>& lock) {
    while (taken_ < lanes_) {
        const int lane = taken_++;
        std::exception_ptr failure;
        lock.unlock();
        try {
            (*job_)(lane);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure ? failure : failure_;
        if (++finished_ == lanes_) {
            changed_.notify_all();
        }
    }
}

} // namespace linkleap
