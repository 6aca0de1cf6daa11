#pragma once

#include "cli/command.h"

namespace linkleap::cli {

/// The whole of linkleap-cli. `words` are the arguments after the program's name.
ExitStatus runProgram(const QStringList& words, const Console& console);

} // namespace linkleap::cli
