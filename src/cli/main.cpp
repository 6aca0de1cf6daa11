#include "cli/program.h"

#include <csignal>
#include <iostream>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

// There is no QCoreApplication: nothing here needs one, and scripts start this program thousands of times.
int main(int argc, char** argv) {
    bool errIsTerminal = false;
#if __has_include(<unistd.h>)
    errIsTerminal = isatty(STDERR_FILENO) != 0;
    std::signal(SIGPIPE, SIG_IGN); // a closed pipe is reported like any other failed write
#endif
    std::ios::sync_with_stdio(false);

    QStringList words;
    for (int index = 1; index < argc; ++index) {
        words.append(QString::fromLocal8Bit(argv[index]));
    }
    return static_cast<int>(
        linkleap::cli::runProgram(words, {std::cin, std::cout, std::cerr, errIsTerminal}));
}
