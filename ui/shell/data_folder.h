#pragma once

#include <QLockFile>
#include <QString>

#include <chrono>

// The files that the program keeps for itself, which several windows may share.
namespace linkleap {

/// Where the user's games, boards and records are kept. It may not exist yet.
QString dataFolder();

/// Renames a file that cannot be read, so that nothing overwrites it. Returns its new path, or nothing
/// if it could not be moved.
QString keepAside(const QString& path);

/// Takes the lock if it can. False only if a running program still holds it after `patience`: one that is
/// left over or cannot be written must not keep users from their work.
[[nodiscard]] bool takeLock(QLockFile& lock, std::chrono::milliseconds patience = {});

} // namespace linkleap
