#pragma once

#include "shell/workers.h"

#include <QLockFile>
#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace linkleap {

/// Work in progress that comes back at the next start, even after a crash. Each open window holds a file
/// of its own, and a new window takes over the newest one that nobody holds. Problems are shown on `owner`.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The files are autosave/1.SUFFIX, autosave/2.SUFFIX and so on in the data folder.
    Autosave(const QString& suffix, QWidget* owner);

    /// Whether a window that has gone left such a file behind.
    static bool isWaiting(const QString& suffix);

    /// Calls `read` on what is stored, if anything is. When it throws an InputError, the file is kept
    /// aside and the user is told. True if `read` returned.
    bool restore(const std::function<void(const QByteArray&)>& read);

    /// Calls `serialise` and writes the result, both off the GUI thread. A newer call replaces a waiting one.
    void store(std::function<QByteArray()> serialise);
    /// Writes before it returns, and says whether that worked.
    bool storeNow(const QByteArray& content);
    void discard();
    void waitForWrites() { writer_.finish(); }

    const QString& path() const { return path_; }

private:
    bool claim(const QString& path);
    void change(Workers::Task task);
    void noteOutcome(const std::optional<QString>& failure);

    QWidget* owner_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    bool mustNotOverwrite_ = false;
    bool failing_ = false;
    /// Counts the changes, so that one that still waits its turn can see that it is outdated.
    std::atomic<std::uint64_t> latestChange_ = 0;
    /// Last, so that its destructor finishes the last write while the file is still locked.
    Workers writer_{Workers::Order::InTurn, this};
};

} // namespace linkleap
