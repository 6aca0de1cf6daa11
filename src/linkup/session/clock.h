#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace linkleap {

using Milliseconds = std::chrono::milliseconds;

/// All that a game knows of time. The window gives it the real one, and a test one that it winds by hand.
struct Clock {
    /// Since any fixed moment. It never goes back.
    std::function<Milliseconds()> now;
    /// As 2026-12-31.
    std::function<std::string()> today;
};

} // namespace linkleap
