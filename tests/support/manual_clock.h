#pragma once

#include "linkup/session/clock.h"

namespace linkleap {

/// Time that passes only when a test says so.
struct ManualClock {
    Milliseconds time{};
    std::string date = "2026-12-21";
    const Clock clock{[this] { return time; }, [this] { return date; }};
};

} // namespace linkleap
