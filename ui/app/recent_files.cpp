#include "app/recent_files.h"

#include "shell/style/user_text.h"
#include "store/file_lists.h"

#include <QFileInfo>

namespace linkleap {

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : recentFiles()) {
        addAction(literalButtonText(QFileInfo(path).fileName()), this, [this, path] { emit chosen(path); });
    }
    if (isEmpty()) {
        addAction(tr("No recent files"))->setEnabled(false);
    }
}

} // namespace linkleap
