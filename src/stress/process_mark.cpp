#include "stress/process_mark.h"

#ifdef __linux__

#include <QRandomGenerator>

#include <array>
#include <csignal>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <fstream>
#include <string>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace linkleap {
namespace {

/// It allocates nothing, as `opendir` would.
template <class Visit>
void forEachMarked(std::uint64_t mark, Visit visit) {
    const int folder = open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    alignas(dirent64) std::array<char, 8192> entries{};
    for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
            at += entry->d_reclen;
            const auto process = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
            if (rlimit64 locks{}; process > 0 && prlimit64(process, RLIMIT_LOCKS, nullptr, &locks) == 0 &&
                                  locks.rlim_cur == mark) {
                visit(process);
            }
        }
    }
    close(folder);
}

} // namespace

// Far above any limit that is meant as one, and below "unlimited".
std::uint64_t newProcessMark() {
    return QRandomGenerator::system()->generate64() >> 2 | std::uint64_t{1} << 62;
}

void markThisProcess(std::uint64_t mark) {
    rlimit64 locks{};
    getrlimit64(RLIMIT_LOCKS, &locks);
    locks.rlim_cur = mark;
    setrlimit64(RLIMIT_LOCKS, &locks);
}

// One may start another just before it is killed, so this goes on until it meets the same ones twice.
void killMarked(std::uint64_t mark) {
    for (std::int64_t sum = 0, before = -1; sum != before;) {
        before = std::exchange(sum, 0);
        forEachMarked(mark, [&](int process) {
            kill(process, SIGKILL);
            sum += process;
        });
    }
}

std::int64_t memoryOfMarked(std::uint64_t mark) {
    std::int64_t pages = 0;
    forEachMarked(mark, [&](int process) {
        std::int64_t reserved = 0;
        std::int64_t resident = 0;
        std::ifstream("/proc/" + std::to_string(process) + "/statm") >> reserved >> resident;
        pages += resident;
    });
    return pages * sysconf(_SC_PAGESIZE);
}

} // namespace linkleap

#endif
