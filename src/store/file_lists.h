#pragma once

#include <QStringList>

// The files of the user's that the program remembers, wherever they are.
namespace linkleap {

/// Where saving is offered first. It may not exist yet.
QString myBoardsFolder();
void addToMyBoards(const QString& path);
/// Those added that still exist, newest first, and then the rest of the folder.
QStringList myBoards();

void addToRecentFiles(const QString& path);
/// The latest first.
QStringList recentFiles();

} // namespace linkleap
