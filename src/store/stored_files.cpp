#include "store/stored_files.h"

#include "formats/text/files.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Returns a failure's cause.
std::optional<QString> putOnDisk(const QString& path, const FileContent& content) {
    if (!content) {
        QFile file(path);
        return !QFileInfo(path).isFile() || file.remove() ? std::nullopt : std::optional(file.errorString());
    }
    try {
        return writeFileAndFolder(path, content());
    } catch (const std::exception& error) {
        return causeOf(error);
    }
}

/// False only if a running program holds the lock. One that is left over, or cannot be written, must not keep
/// users from their work.
bool takeLock(QLockFile& lock) {
    // Qt judges a lock by the process named in it, and cannot judge one that is empty or from another
    // machine. But a living holder also has the system's lock on the file, and Qt removes none that has.
    lock.setStaleLockTime(0);
    if (lock.tryLock() || lock.error() != QLockFile::LockFailedError) {
        return true;
    }
    lock.removeStaleLockFile();
    const QFileInfo file(lock.fileName());
    return (file.exists() && !(file.isFile() && file.isWritable())) || lock.tryLock();
}

} // namespace

FileContent contentOnDisk(const QString& path) {
    return QFile::exists(path) ? [path] { return readFile(path); } : FileContent();
}

void StoredFiles::write(const QString& path, FileContent content) {
    std::exchange(unwritten_[path], {std::move(content)}).wanted.request_stop();
    retryFailures();
    attempt(path);
}

void StoredFiles::retryFailures() {
    for (const auto& [path, change] : unwritten_) {
        if (!change.failure.isEmpty()) {
            attempt(path);
        }
    }
}

void StoredFiles::attempt(const QString& path) {
    Change& latest = unwritten_.at(path);
    latest.failure.clear();
    writer_.start([this, path, change = latest] {
        const auto failure = change.wanted.stop_requested() ? std::nullopt : putOnDisk(path, change.content);
        return [this, path, failure, wanted = change.wanted] {
            if (!wanted.stop_requested()) {
                noteOutcome(path, failure);
            }
        };
    });
}

void StoredFiles::noteOutcome(const QString& path, const std::optional<QString>& failure) {
    if (!failure) {
        unwritten_.erase(path);
        unlockIfDone(path);
        isFailing_ = isFailing_ && !unwritten_.empty();
        return;
    }
    unwritten_.at(path).failure = QDir::toNativeSeparators(path) + u": "_s + *failure;
    if (!std::exchange(isFailing_, true)) {
        emit failed(unwritten_.at(path).failure);
    }
}

QStringList StoredFiles::flush() {
    const QSignalBlocker callerIsTold(this);
    retryFailures();
    waitForWrites();
    QStringList failures;
    for (const auto& [path, change] : unwritten_) {
        failures += change.failure;
    }
    return failures;
}

FileContent StoredFiles::contentOf(const QString& path) const {
    const auto change = unwritten_.find(path);
    return change == unwritten_.end() ? contentOnDisk(path) : change->second.content;
}

QDateTime StoredFiles::changedAt(const QString& path) const {
    const auto change = unwritten_.find(path);
    return change == unwritten_.end() ? QFileInfo(path).lastModified() : change->second.madeAt;
}

QStringList StoredFiles::list(const QString& folder, const QString& ending) const {
    QStringList paths;
    for (const QString& name : QDir(folder).entryList({u'*' + ending}, QDir::Files, QDir::Time)) {
        paths += folder + u'/' + name;
    }
    for (const auto& [path, change] : unwritten_) {
        paths.removeOne(path);
        if (change.content && path.startsWith(folder + u'/') && path.endsWith(ending)) {
            paths.prepend(path);
        }
    }
    return paths;
}

bool StoredFiles::claim(const QString& path) {
    if (const auto held = claims_.find(path); held != claims_.end()) {
        return !std::exchange(held->second.isInUse, true);
    }
    QFileInfo(path).dir().mkpath(u"."_s);
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    return takeLock(*lock) && claims_.emplace(path, Claim{std::move(lock)}).second;
}

void StoredFiles::release(const QString& path) {
    claims_[path].isInUse = false;
    unlockIfDone(path);
}

void StoredFiles::unlockIfDone(const QString& path) {
    if (claims_.contains(path) && !claims_.at(path).isInUse && !unwritten_.contains(path)) {
        claims_.erase(path);
    }
}

} // namespace linkleap
