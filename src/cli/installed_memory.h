#pragma once

#include <cstdint>

namespace linkleap::cli {

/// In bytes: the machine's, or a Linux container's share of it.
std::uint64_t installedMemory();

} // namespace linkleap::cli
