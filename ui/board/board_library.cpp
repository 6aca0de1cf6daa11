#include "board/board_library.h"

#include "shell/autosave.h"

#include <QDir>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView key("myBoards");

} // namespace

QString myBoardsFolder() {
    return dataFolder() + u"/boards"_s;
}

void addToMyBoards(const QString& path) {
    QSettings settings;
    QStringList paths = settings.value(key).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(key, paths);
}

QStringList myBoards() {
    QStringList paths = QSettings().value(key).toStringList();
    for (const QFileInfo& file :
         QDir(myBoardsFolder()).entryInfoList({u"*.linkup"_s}, QDir::Files, QDir::Time)) {
        paths += file.absoluteFilePath();
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

} // namespace linkleap
