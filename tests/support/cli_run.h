#pragma once

#include "cli/program.h"

#include <sstream>

namespace linkleap {

struct CliRun {
    int status;
    QString out;
    QString err;
};

/// Runs the command line in this process. The arguments are split as a shell would split them.
inline CliRun runCli(const QString& arguments, const QByteArray& input = {}) {
    QStringList words;
    const QStringList parts = arguments.split(u'"');
    for (qsizetype part = 0; part < parts.size(); ++part) {
        words += part % 2 == 1 ? QStringList{parts[part]} : parts[part].split(u' ', Qt::SkipEmptyParts);
    }
    std::istringstream in(input.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::runProgram(words, {in, out, err});
    return {static_cast<int>(status), QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

} // namespace linkleap
