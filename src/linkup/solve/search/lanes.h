#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace linkleap {

/// Work that is shared among cores is cut into this many parts on every machine, so that the number of cores
/// changes only how soon the answer comes.
inline constexpr int laneCount = 16;

/// Calls `job` with each number below `lanes`, on up to `threads` threads, and waits for all.
template <class Job>
void runLanes(int lanes, int threads, const Job& job) {
    std::atomic<int> taken = 0;
    const auto takeLanes = [&] {
        for (int lane = taken++; lane < lanes; lane = taken++) {
            job(lane);
        }
    };
    std::vector<std::future<void>> others(std::clamp(threads, 1, lanes) - 1);
    std::ranges::generate(others, [&] { return std::async(std::launch::async, takeLanes); });
    takeLanes();
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace linkleap
