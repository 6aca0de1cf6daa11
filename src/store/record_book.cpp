#include "store/record_book.h"

#include "formats/own/records_file.h"
#include "formats/text/files.h"
#include "store/ghosts.h"
#include "store/store.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString waitingFolder() {
    return Store::current().path(u"unmerged"_s);
}

QStringList waitingRecords() {
    return Store::current().files().list(waitingFolder(), u".json"_s);
}

std::pair<QDateTime, qint64> recordsStamp() {
    const QFileInfo file(RecordBook::path());
    return {file.lastModified(), file.size()};
}

/// Nothing if the file is there, and may be whole, but cannot be read.
std::optional<Records> recordsIn(const QString& path, const FileContent& content) {
    Records records;
    const Store::Reading reading = Store::current().read(
        path, content, [&](const QByteArray& bytes) { records = readRecords(bytes); },
        QCoreApplication::translate("RecordBook",
                                    "Your records could not be read. Their file has been kept."));
    return reading == Store::Reading::Unreadable ? std::nullopt : std::optional(std::move(records));
}

void absorb(Records& records, const Records& waiting) {
    for (const Record& result : waiting.all()) {
        // It is there already if a program was killed between merging its file and removing that.
        if (std::ranges::find(records.all(), result) == records.all().end()) {
            records.add(result);
        }
    }
    for (const auto& [category, count] : waiting.gamesPlayed()) {
        records.enter(GamesPlayed{category, count});
    }
    for (const auto& [deal, note] : waiting.dealNotes()) {
        records.enter(note);
    }
}

/// A task must reply even if it runs out of memory.
template <class Work>
auto orNothing(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

RecordBook::RecordBook() {
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &writer_, [this] { readAhead(); });
}

QString RecordBook::path() {
    return Store::current().path(u"records.json"_s);
}

std::optional<RecordBook::Stored> RecordBook::readStored() {
    const Stamp stamp = recordsStamp();
    std::optional<Records> records = recordsIn(path(), contentOnDisk(path()));
    return records ? std::optional(Stored{*std::move(records), stamp}) : std::nullopt;
}

std::optional<RecordBook::Stored> RecordBook::merge(const std::vector<Pending>& entries) {
    for (const Pending& pending : entries) {
        if (pending.run) {
            keepGhost(*pending.run);
        }
    }
    QFileInfo(path()).dir().mkpath(u"."_s);
    QLockFile lock(path() + u".lock"_s);
    std::optional<Stored> stored = lock.tryLock() ? readStored() : std::nullopt;
    if (!stored) {
        return std::nullopt;
    }
    // Only a deal that these records know can lose its ghost. Others belong to records that were set aside.
    std::set<Fingerprint> known = rankedDeals(stored->records);
    QStringList absorbed;
    for (const QFileInfo& file :
         QDir(waitingFolder()).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (const auto waiting = recordsIn(file.filePath(), contentOnDisk(file.filePath()))) {
            absorb(stored->records, *waiting);
            known.merge(rankedDeals(*waiting));
            absorbed += file.filePath();
        }
    }
    for (const Pending& pending : entries) {
        stored->records.enter(pending.entry);
        if (const auto* result = std::get_if<Record>(&pending.entry)) {
            known.insert(result->deal);
        }
    }
    const std::set<Fingerprint> ranked = rankedDeals(stored->records);
    if (writeFile(path(), writeRecords(stored->records))) {
        return std::nullopt;
    }
    stored->stamp = recordsStamp();
    for (const QString& file : std::as_const(absorbed)) {
        QFile::remove(file);
    }
    for (const Fingerprint deal : known) {
        if (!ranked.contains(deal)) {
            dropGhost(deal);
        }
    }
    return stored;
}

void RecordBook::take(std::optional<Stored> stored) {
    if (!stored) {
        return;
    }
    known_ = std::move(stored->records);
    stamp_ = stored->stamp;
    // The folder, since the file is replaced and not changed.
    if (const QDir folder = QFileInfo(path()).dir(); watcher_.directories().isEmpty() && folder.exists()) {
        watcher_.addPath(folder.path());
    }
    waiting_ = waitingRecords();
    std::for_each(waiting_.crbegin(), waiting_.crend(), [this](const QString& file) {
        absorb(known_, recordsIn(file, Store::current().files().contentOf(file)).value_or(Records()));
    });
    for (const Pending& pending : pending_) {
        known_.enter(pending.entry);
    }
}

// Large records take several frames to read, so another window's are taken in before they are asked for.
void RecordBook::readAhead() {
    if (isWriting_ || stamp_ == recordsStamp() || std::exchange(isReadingAhead_, true)) {
        return;
    }
    writer_.start([this, known = stamp_] {
        const Stamp seen = recordsStamp();
        // If that fails, `read` will meet the same trouble, and report it.
        return [this, known, seen, stored = orNothing(readStored)]() mutable {
            isReadingAhead_ = false;
            if (seen != recordsStamp()) {
                readAhead();
            } else if (!isWriting_ && stamp_ == known) {
                take(std::move(stored));
            }
        };
    });
}

const Records& RecordBook::read() {
    // During a write, the file might hold the pending entries already.
    if (!isWriting_ && (stamp_ != recordsStamp() || waiting_ != waitingRecords())) {
        take(readStored());
    }
    return known_;
}

void RecordBook::noteHelp(Fingerprint deal, const std::string& today) {
    if (read().noteOn(deal, today).helpedOn != today) {
        enter(DealNote{deal, 0, today, today});
    }
}

void RecordBook::enter(const RecordEntry& entry, std::optional<SavedGame> run) {
    if (const auto* result = std::get_if<Record>(&entry)) {
        read(); // so that it is placed among other windows' results too
        lastPlacing_ = known_.add(*result);
    } else {
        known_.enter(entry);
    }
    pending_.push_back({entry, std::move(run)});
    writePending();
}

void RecordBook::writePending() {
    if (pending_.empty() || std::exchange(isWriting_, true)) {
        return;
    }
    writer_.start([this, entries = pending_] {
        // If that fails, the entries are stored apart, which needs little memory.
        std::optional<Stored> stored = orNothing([&] { return merge(entries); });
        return [this, entries, stored = std::move(stored)]() mutable {
            isWriting_ = false;
            pending_.erase(pending_.begin(), pending_.begin() + std::ssize(entries));
            if (!stored) {
                Records unmerged;
                for (const Pending& pending : entries) {
                    unmerged.enter(pending.entry);
                }
                Store::current().files().write(
                    u"%1/%2.json"_s.arg(waitingFolder(), QUuid::createUuid().toString(QUuid::Id128)),
                    [unmerged] { return writeRecords(unmerged); });
            }
            take(std::move(stored));
            writePending();
        };
    });
}

void RecordBook::finish() {
    while (isWriting_) {
        writer_.finish();
    }
}

} // namespace linkleap
