#pragma once

#include <cstdint>

namespace linkleap {

// For Linux only. A mark is a random number that a process passes on to all that it starts, whatever becomes
// of their parents, sessions and environments. It is held as the limit on file locks, which Linux does not
// enforce.

std::uint64_t newProcessMark();
/// Safe between `fork` and `exec`.
void markThisProcess(std::uint64_t mark);

/// Safe in a signal handler.
void killMarked(std::uint64_t mark);
/// In bytes: the resident memory of all those processes.
std::int64_t memoryOfMarked(std::uint64_t mark);

} // namespace linkleap
