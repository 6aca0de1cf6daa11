#include "play/record_book.h"

#include "formats/files.h"
#include "formats/records_file.h"
#include "shell/data_folder.h"
#include "shell/mode.h"

#include <QDir>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {

RecordBook::RecordBook(QWidget* owner) : owner_(owner) {}

RecordBook::~RecordBook() {
    owner_ = nullptr;
    while (isWriting_) {
        writer_.finish();
    }
    if (!pending_.empty()) {
        merge(pending_);
    }
}

QString RecordBook::path() {
    return dataFolder() + u"/records.json"_s;
}

// Only a file that was read, and made no sense, is set aside. One that cannot be read may be whole.
RecordBook::Outcome RecordBook::readStored() {
    if (!QFile::exists(path())) {
        return {Records()};
    }
    std::optional<QByteArray> content;
    try {
        content = readFile(path());
        return {readRecords(*content)};
    } catch (const InputError& error) {
        const QString aside = content ? keepAside(path()) : QString();
        return {aside.isEmpty() ? std::nullopt : std::optional(Records()),
                Problem{tr("Your records could not be read. Their file has been kept."),
                        error.describe(QDir::toNativeSeparators(aside.isEmpty() ? path() : aside))}};
    }
}

RecordBook::Outcome RecordBook::merge(const std::vector<Record>& results) {
    const auto failed = [](const QString& cause) -> Outcome {
        return {
            std::nullopt,
            Problem{
                tr("Your result could not be saved. It is tried again with the next one, and on quitting."),
                cause}};
    };
    const QString file = QDir::toNativeSeparators(path()) + u": "_s;
    QDir().mkpath(dataFolder());
    QLockFile lock(path() + u".lock"_s);
    if (!takeLock(lock, 10s)) {
        return failed(file + tr("another window is writing them"));
    }
    Outcome outcome = readStored();
    if (!outcome.stored) {
        return failed(outcome.problem->cause);
    }
    for (const Record& result : results) {
        outcome.stored->add(result);
    }
    const auto failure = writeFileAndFolder(path(), writeRecords(*outcome.stored));
    return failure ? failed(file + *failure) : outcome;
}

void RecordBook::take(Outcome outcome) {
    if (outcome.stored) {
        stored_ = *std::move(outcome.stored);
    }
    if (outcome.problem && owner_ != nullptr) {
        showProblem(owner_, outcome.problem->summary, outcome.problem->cause);
    }
}

Records RecordBook::read() {
    if (!isWriting_) { // or the file might hold the pending results already
        take(readStored());
    }
    Records records = stored_;
    for (const Record& result : pending_) {
        records.add(result);
    }
    return records;
}

bool RecordBook::add(const Record& result) {
    const bool isBest = read().add(result);
    pending_.push_back(result);
    writePending();
    return isBest;
}

void RecordBook::writePending() {
    if (pending_.empty() || std::exchange(isWriting_, true)) {
        return;
    }
    writer_.start([this, results = pending_] {
        return [this, count = std::ssize(results), outcome = merge(results)] {
            isWriting_ = false;
            take(outcome);
            if (outcome.stored) {
                pending_.erase(pending_.begin(), pending_.begin() + count);
                writePending();
            }
        };
    });
}

} // namespace linkleap
