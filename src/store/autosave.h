#pragma once

#include "store/store.h"

namespace linkleap {

/// Work in progress that comes back at the next start, even after a crash. Each open window holds a file
/// of its own, and a new window takes over the newest one that nobody holds.
class Autosave {
public:
    /// The files are autosave/1.SUFFIX, autosave/2.SUFFIX and so on.
    explicit Autosave(QString suffix);
    /// Waits for the last write.
    ~Autosave();
    Q_DISABLE_COPY_MOVE(Autosave)

    using Parser = std::function<void(const QByteArray&)>;

    /// The file that a new one would take over. Empty if no window has left one behind.
    static QString waiting(const QString& suffix);
    /// Reading it would hold up the start, so that waits until the user asks for it.
    static bool isLarge(const QString& path);

    const QString& path() const { return claimed_.last(); }
    /// Calls `parse` on what is stored, if anything is. True if it returned. If it throws, the file is
    /// kept from being overwritten, and the store reports it.
    bool restore(const Parser& parse);
    /// The same for any thread.
    static Store::Reading read(const QString& path, const FileContent& content, const Parser& parse);
    /// Leaves what is stored, if anything is, for the next start, and goes on in an empty file.
    void leaveForNextStart();

    /// `content` is called off the GUI thread.
    void store(FileContent content) const;
    void discard() const { store(nullptr); }

private:
    QString suffix_;
    /// The last is in use.
    QStringList claimed_;
};

} // namespace linkleap
