#pragma once

#include "stress/program_run.h"

namespace linkleap {

/// A command as it is typed or chosen in the window, where no shell splits it.
class TypedCommand {
    Q_DECLARE_TR_FUNCTIONS(TypedCommand)

public:
    /// Words are split at spaces outside double quotes, unless the whole is a file's path, and ~/ is the home
    /// folder. A lone script gets its interpreter. It runs in the folder of the last file that is named in
    /// full. Throws an InputError if there is nothing that could run.
    static Program programOf(const QString& typed);
};

} // namespace linkleap
