// Stands in for libFuzzer in other builds: linkleap-fuzz --READER FILE tries that one input.

#include "formats/text/files.h"
#include "fuzz/entry_points.h"

int main(int argc, char** argv) {
    LLVMFuzzerInitialize(&argc, &argv);
    const QByteArray input = linkleap::readFile(QString::fromLocal8Bit(argv[argc - 1]));
    return LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
}
