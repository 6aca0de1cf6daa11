#include "app/recent_files.h"

#include "shell/settings.h"
#include "shell/style/user_text.h"

#include <QFileInfo>
#include <QSettings>

namespace linkleap {
namespace {

constexpr QLatin1StringView key("recentFiles");
constexpr qsizetype mostFiles = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::add(const QString& path) {
    QStringList paths = QSettings().value(key).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    storeSettings({{key, paths.mid(0, mostFiles)}});
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : QSettings().value(key).toStringList()) {
        addAction(literalButtonText(QFileInfo(path).fileName()), this, [this, path] { emit chosen(path); });
    }
    if (isEmpty()) {
        addAction(tr("No recent files"))->setEnabled(false);
    }
}

} // namespace linkleap
