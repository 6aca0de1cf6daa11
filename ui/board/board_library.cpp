#include "board/board_library.h"

#include "shell/data_folder.h"
#include "shell/settings.h"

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
    QStringList paths = QSettings().value(key).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    storeSettings({{key, paths}});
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
