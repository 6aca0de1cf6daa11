#pragma once

#include "linkup/ways/pack.h"

#include <QStringList>

namespace linkleap {

struct LevelFiles {
    std::vector<Level> levels;
    /// Each names a file, and why it was left out.
    QStringList failures;
};

/// The boards of all these files and packs, in order. A board with no name takes its file's.
LevelFiles readLevelFiles(const QStringList& paths);

} // namespace linkleap
