#include "shell/data_folder.h"

#include <QDate>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/linkleap"_s;
}

QString keepAside(const QString& path) {
    const QString stem = path + u".unread-"_s + QDate::currentDate().toString(Qt::ISODate);
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = stem + u'-' + QString::number(copy);
    }
    return QFile::rename(path, aside) ? aside : QString();
}

bool takeLock(QLockFile& lock, std::chrono::milliseconds patience) {
    // Qt judges a lock by the process named in it, and cannot judge one that is empty or from another
    // machine. But a living holder also has the system's lock on the file, and Qt removes none that has.
    lock.setStaleLockTime(0);
    if (lock.tryLock() || lock.error() != QLockFile::LockFailedError) {
        return true;
    }
    lock.removeStaleLockFile();
    const QFileInfo file(lock.fileName());
    const bool isUnusable = file.exists() && !(file.isFile() && file.isWritable());
    return isUnusable || lock.tryLock(static_cast<int>(patience.count()));
}

} // namespace linkleap
