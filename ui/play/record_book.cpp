#include "play/record_book.h"

#include "formats/files.h"
#include "formats/records_file.h"
#include "shell/autosave.h"
#include "shell/mode.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace linkleap {

RecordBook::RecordBook(QWidget* owner) : owner_(owner) {}

RecordBook::~RecordBook() {
    writer_.waitForDone();
    if (!pending_.empty()) {
        writePending();
    }
}

QString RecordBook::path() {
    return dataFolder() + u"/records.json"_s;
}

void RecordBook::report(const QString& summary, const QString& cause) {
    writer_.reply([this, summary, cause] { showProblem(owner_, summary, cause); });
}

/// Nothing if there is a file that can be neither read nor moved away.
std::optional<Records> RecordBook::readStored() {
    try {
        return QFile::exists(path()) ? readRecords(readFile(path())) : Records();
    } catch (const InputError& error) {
        const QString aside = keepAside(path());
        report(tr("Your records could not be read. Their file has been kept."),
               error.describe(QDir::toNativeSeparators(aside.isEmpty() ? path() : aside)));
        return aside.isEmpty() ? std::nullopt : std::optional(Records());
    }
}

Records RecordBook::read() {
    writer_.waitForDone();
    Records records = readStored().value_or(Records());
    for (const Record& result : pending_) {
        records.add(result);
    }
    return records;
}

bool RecordBook::add(const Record& result) {
    const bool isBest = read().add(result);
    pending_.push_back(result);
    writer_.start([this] { writePending(); });
    return isBest;
}

void RecordBook::writePending() {
    QDir().mkpath(dataFolder());
    QLockFile lock(path() + u".lock"_s);
    lock.setStaleLockTime(2000); // nobody holds it for more than one small write
    std::optional<QString> failure = tr("another window is writing them");
    if (lock.tryLock(3000) || lock.error() != QLockFile::LockFailedError) {
        std::optional<Records> records = readStored();
        if (!records) {
            return;
        }
        for (const Record& result : pending_) {
            records->add(result);
        }
        failure = writeFileAndFolder(path(), writeRecords(*records));
    }
    if (failure) {
        report(tr("Your result could not be saved. It is tried again with the next one, and on quitting."),
               QDir::toNativeSeparators(path()) + u": "_s + *failure);
    } else {
        pending_.clear();
    }
}

} // namespace linkleap
