#include "store/file_lists.h"

#include "store/settings.h"
#include "store/store.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView myBoardsKey("myBoards");
constexpr QLatin1StringView recentFilesKey("recentFiles");

void putFirst(QLatin1StringView list, const QString& path, qsizetype most = -1) {
    QStringList paths = storedSetting(list).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    storeSettings({{list, paths.mid(0, most)}});
}

} // namespace

QString myBoardsFolder() {
    return Store::current().path(u"boards"_s);
}

void addToMyBoards(const QString& path) {
    putFirst(myBoardsKey, path);
}

QStringList myBoards() {
    QStringList paths = storedSetting(myBoardsKey).toStringList() +
                        Store::current().files().list(myBoardsFolder(), u".linkup"_s);
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void addToRecentFiles(const QString& path) {
    putFirst(recentFilesKey, path, 10);
}

QStringList recentFiles() {
    return storedSetting(recentFilesKey).toStringList();
}

} // namespace linkleap
