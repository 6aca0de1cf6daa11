#include "stress/process_family.h"

#include "stress/process_mark.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <atomic>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace linkleap {

#ifdef Q_OS_WIN

// It starts suspended, so that it has no child before it is in the job.
ProcessFamily::ProcessFamily(QProcess& process) : job_(CreateJobObjectW(nullptr, nullptr)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag keeps a crash from opening a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (process.waitForStarted()) {
        AssignProcessToJobObject(job_, started->hProcess);
        ResumeThread(started->hThread);
    }
}

ProcessFamily::~ProcessFamily() {
    CloseHandle(job_);
}

void ProcessFamily::kill() const {
    TerminateJobObject(job_, 1);
}

std::int64_t ProcessFamily::memory() const {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION used{};
    QueryInformationJobObject(job_, JobObjectExtendedLimitInformation, &used, sizeof used, nullptr);
    return static_cast<std::int64_t>(used.PeakJobMemoryUsed);
}

// Windows closes the job however this program ends.
void ProcessFamily::endOnInterrupt() {}

#else

namespace {

std::atomic<int> runningGroup = 0;
std::atomic<std::uint64_t> runningMark = 0;

void killFamily(int group, [[maybe_unused]] std::uint64_t mark) {
    if (group > 0) {
        ::kill(-group, SIGKILL);
#ifdef Q_OS_LINUX
        killMarked(mark);
#endif
    }
}

} // namespace

ProcessFamily::ProcessFamily(QProcess& process) {
#ifdef Q_OS_LINUX
    runningMark = mark_ = newProcessMark();
#endif
    process.setChildProcessModifier([mark = mark_] {
        setsid();
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);    // shrinking a crash repeats it many times
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // in case this program is killed outright
        markThisProcess(mark);
#endif
    });
    process.start();
    runningGroup = group_ = static_cast<int>(process.processId());
    process.waitForStarted();
}

ProcessFamily::~ProcessFamily() {
    kill();
    runningGroup = 0;
}

void ProcessFamily::kill() const {
    killFamily(group_, mark_);
}

std::int64_t ProcessFamily::memory() const {
#ifdef Q_OS_LINUX
    return memoryOfMarked(mark_);
#else
    return 0;
#endif
}

void ProcessFamily::endOnInterrupt() {
    const auto passOn = [](int number) {
        killFamily(runningGroup, runningMark);
        std::signal(number, SIG_DFL);
        std::raise(number);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(number, passOn) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

#endif

} // namespace linkleap
