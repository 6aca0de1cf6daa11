#pragma once

#include "linkup/records/records.h"
#include "store/workers.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace linkleap {

/// The records file. New entries are merged into it under a lock and off the GUI thread, so two windows keep
/// each other's. Nothing waits for that lock: entries that cannot be merged at once go into a file of their
/// own, which counts as part of the records until a later merge takes it in.
class RecordBook {
public:
    RecordBook();
    ~RecordBook() { finish(); }
    Q_DISABLE_COPY_MOVE(RecordBook)

    static QString path();

    /// What is stored, with any entries that have not been written yet. It reads the file only if something
    /// else has changed it, and then mostly has already, in the background. The reference is good until the
    /// next event.
    const Records& read();
    /// `run` is the game that a result came from, if that can be raced as a ghost.
    void enter(const RecordEntry& entry, std::optional<SavedGame> run = {});
    /// For help with a game that is not on the board.
    void noteHelp(Fingerprint deal, const std::string& today);
    /// Waits until every entry has been merged or handed to the store.
    void finish();

    /// Of the latest result.
    Placing lastPlacing() const { return lastPlacing_; }
    void forgetPlacing() { lastPlacing_ = {}; }

private:
    struct Pending {
        RecordEntry entry;
        std::optional<SavedGame> run;
    };
    /// Tells one state of the file from another, by its time and its size.
    using Stamp = std::pair<QDateTime, qint64>;
    struct Stored {
        Records records;
        Stamp stamp;
    };

    static std::optional<Stored> readStored();
    static std::optional<Stored> merge(const std::vector<Pending>& entries);
    void take(std::optional<Stored> stored);
    void readAhead();
    void writePending();

    /// The file as it was at `stamp_`, with the files in `waiting_` and the entries in `pending_`.
    Records known_;
    std::optional<Stamp> stamp_;
    QStringList waiting_;
    std::vector<Pending> pending_;
    Placing lastPlacing_;
    bool isWriting_ = false;
    bool isReadingAhead_ = false;
    QFileSystemWatcher watcher_;
    Workers writer_{Workers::Order::InTurn, nullptr};
};

} // namespace linkleap
