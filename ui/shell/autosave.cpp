#include "shell/autosave.h"

#include "formats/files.h"
#include "shell/mode.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QDir autosaveFolder() {
    return {dataFolder() + u"/autosave"_s};
}

/// Nothing if another window holds the file.
std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0); // a lock is stale when its process has gone, however old it is
    // A lock that cannot be written, as on a full disk, must not hide the work that is stored.
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace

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

Autosave::Autosave(const QString& suffix, QWidget* owner) : QObject(owner), owner_(owner) {
    const QDir folder = autosaveFolder();
    folder.mkpath(u"."_s);
    for (const QString& name : folder.entryList({u"*."_s + suffix}, QDir::Files, QDir::Time)) {
        if (claim(folder.filePath(name))) {
            return;
        }
    }
    for (int slot = 1; !claim(folder.filePath(QString::number(slot) + u'.' + suffix)); ++slot) {
    }
}

bool Autosave::isWaiting(const QString& suffix) {
    return std::ranges::any_of(autosaveFolder().entryInfoList({u"*."_s + suffix}, QDir::Files),
                               [](const QFileInfo& file) { return lockFor(file.filePath()) != nullptr; });
}

bool Autosave::claim(const QString& path) {
    path_ = path;
    lock_ = lockFor(path);
    return lock_ != nullptr;
}

bool Autosave::restore(const std::function<void(const QByteArray&)>& read) {
    if (!QFile::exists(path_)) {
        return false;
    }
    try {
        read(readFile(path_));
        return true;
    } catch (const InputError& error) {
        const QString aside = keepAside(path_);
        mustNotOverwrite_ = aside.isEmpty();
        showProblem(owner_, tr("Your last work could not be resumed. Its file has been kept."),
                    error.describe(QDir::toNativeSeparators(mustNotOverwrite_ ? path_ : aside)));
        return false;
    }
}

void Autosave::store(std::function<QByteArray()> serialise) {
    if (mustNotOverwrite_) {
        return;
    }
    writer_.dropWaiting();
    writer_.start([this, serialise = std::move(serialise)] {
        writer_.reply([this, failure = writeFileAndFolder(path_, serialise())] { noteOutcome(failure); });
    });
}

bool Autosave::storeNow(const QByteArray& content) {
    waitForWrites();
    return !mustNotOverwrite_ && !writeFileAndFolder(path_, content);
}

void Autosave::discard() {
    if (!mustNotOverwrite_) {
        writer_.dropWaiting();
        writer_.start([this] { QFile::remove(path_); });
    }
}

// Said once, and again only if writing has worked in between.
void Autosave::noteOutcome(const std::optional<QString>& failure) {
    if (!std::exchange(failing_, failure.has_value()) && failure) {
        showProblem(owner_,
                    tr("Your work cannot be saved automatically. You can go on: the last save is kept, and "
                       "saving is tried again after every change."),
                    QDir::toNativeSeparators(path_) + u": "_s + *failure);
    }
}

} // namespace linkleap
