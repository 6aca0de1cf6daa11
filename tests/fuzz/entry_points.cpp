#include "fuzz/entry_points.h"

#include "fuzz/exercise.h"
#include "fuzz/readers.h"
#include "store/store.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdlib>
#include <iostream>

namespace {

const linkleap::fuzz::Reader* chosen = nullptr;

} // namespace

// libFuzzer leaves options that start with two dashes to the program.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const auto& reader : linkleap::fuzz::readers()) {
        if (*argc > 1 && (*argv)[1] == std::string("--").append(reader.name)) {
            chosen = &reader;
        }
    }
    if (chosen == nullptr) {
        std::cerr << "Usage: linkleap-fuzz --READER [libFuzzer's options and folders]\nReaders:";
        for (const auto& reader : linkleap::fuzz::readers()) {
            std::cerr << ' ' << reader.name;
        }
        std::cerr << '\n';
        std::exit(2);
    }
    linkleap::fuzz::searchLimit = std::chrono::milliseconds(20);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int onlyTheName = 1;
    // Never destroyed: libFuzzer ends the process from wherever it is.
    [[maybe_unused]] static const auto* const volatile application = new QApplication(onlyTheName, *argv);
    static const QTemporaryDir home;
    [[maybe_unused]] static const auto* const volatile store =
        new linkleap::Store(home.path(), home.filePath(QStringLiteral("settings")));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->tryInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
