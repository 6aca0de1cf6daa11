#include "cli/installed_memory.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <algorithm>
#include <fstream>
#include <unistd.h>
#endif

namespace linkleap::cli {

std::uint64_t installedMemory() {
#ifdef _WIN32
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
#else
    const auto machine = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    std::uint64_t share = 0;
    std::ifstream limit("/sys/fs/cgroup/memory.max");
    return limit >> share ? std::min(share, machine) : machine;
#endif
}

} // namespace linkleap::cli
