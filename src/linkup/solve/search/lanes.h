#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace linkleap {

/// Work that is shared among cores is cut into this many parts on every machine, so that the number of cores
/// changes only how soon the answer comes.
inline constexpr int laneCount = 16;

/// The threads of one search. They wait between its rounds.
class Lanes {
public:
    /// The caller's own thread is one of them.
    explicit Lanes(int threads);

    /// Calls `job` with each number below `lanes`, and waits for all. If a call throws, so does this.
    void run(int lanes, const std::function<void(int)>& job);

private:
    void takeLanes(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    const std::function<void(int)>* job_ = nullptr;
    int lanes_ = 0;
    int taken_ = 0;
    int finished_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> others_; // last, so that they end before the rest is destroyed
};

} // namespace linkleap
