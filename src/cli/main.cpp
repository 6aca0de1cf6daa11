#include "cli/process.h"
#include "cli/program.h"

#include <iostream>

// There is no QCoreApplication: nothing here needs one, and scripts start this program thousands of times.
int main(int argc, char** argv) {
    const linkleap::cli::Process process(argc, argv);
    std::ios::sync_with_stdio(false);
    return static_cast<int>(linkleap::cli::runProgram(
        process.words(), {std::cin, std::cout, std::cerr, process.errIsTerminal()}));
}
