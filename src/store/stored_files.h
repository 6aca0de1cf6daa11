#pragma once

#include "store/workers.h"

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <stop_token>

namespace linkleap {

/// Gives a file's bytes on any thread, so it owns all that it reads. Null stands for no file.
using FileContent = std::function<QByteArray()>;

/// Null if there is no such file.
FileContent contentOnDisk(const QString& path);

/// The files that the program writes unasked. Changes go to the disk in order, off the calling thread. One
/// that fails stays in memory, where readers see it, and is tried again after every other.
class StoredFiles : public QObject {
    Q_OBJECT

public:
    /// Replaces a change to that file that is still waiting.
    void write(const QString& path, FileContent content);
    void remove(const QString& path) { write(path, nullptr); }
    void waitForWrites() { writer_.finish(); }
    /// Tries every change once more, and waits. Returns the file and cause of each that still fails.
    QStringList flush();

    /// These answer as if every change had been written.
    FileContent contentOf(const QString& path) const;
    bool exists(const QString& path) const { return contentOf(path) != nullptr; }
    QDateTime changedAt(const QString& path) const;
    /// The paths in a folder that end so, the newest first.
    QStringList list(const QString& folder, const QString& ending) const;

    /// Reserves a path, unless it is reserved here or by another running program.
    [[nodiscard]] bool claim(const QString& path);
    /// Other programs can have it once its last change has been written.
    void release(const QString& path);

signals:
    /// Said once, and again only if all has been written in between.
    void failed(const QString& fileAndCause);

private:
    struct Change {
        FileContent content;
        QDateTime madeAt = QDateTime::currentDateTimeUtc();
        /// Stopped when a later change replaces it.
        std::stop_source wanted{};
        /// Of the last attempt. Empty while one is under way.
        QString failure{};
    };
    struct Claim {
        std::unique_ptr<QLockFile> lock;
        bool isInUse = true;
    };

    void attempt(const QString& path);
    void retryFailures();
    void noteOutcome(const QString& path, const std::optional<QString>& failure);
    void unlockIfDone(const QString& path);

    std::map<QString, Change> unwritten_;
    std::map<QString, Claim> claims_;
    bool isFailing_ = false;
    /// Last, so that it finishes writing while the files are still locked.
    Workers writer_{Workers::Order::InTurn, this};
};

} // namespace linkleap
