#pragma once

#include <QStringList>

// "My boards": the boards that the user has saved, wherever they were put.
namespace linkleap {

/// Where saving is offered first. It may not exist yet.
QString myBoardsFolder();

void addToMyBoards(const QString& path);

/// Those added that still exist, newest first, and then the rest of the folder.
QStringList myBoards();

} // namespace linkleap
