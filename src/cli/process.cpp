#include "cli/process.h"

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace linkleap::cli {

#ifdef Q_OS_WIN

// argv has only the characters of the system's code page.
Process::Process(int /*argc*/, char** /*argv*/)
    : errIsTerminal_(_isatty(_fileno(stderr)) != 0), codePage_(GetConsoleOutputCP()) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int index = 1; index < count; ++index) {
        words_.append(QString::fromWCharArray(wide[index]));
    }
    LocalFree(wide);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
}

Process::~Process() {
    SetConsoleOutputCP(codePage_);
}

#else

Process::Process(int argc, char** argv) : errIsTerminal_(isatty(STDERR_FILENO) != 0) {
    for (int index = 1; index < argc; ++index) {
        words_.append(QString::fromLocal8Bit(argv[index]));
    }
    std::signal(SIGPIPE, SIG_IGN);
}

Process::~Process() = default;

#endif

} // namespace linkleap::cli
