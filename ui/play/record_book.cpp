#include "play/record_book.h"

#include "formats/files.h"
#include "formats/game_file.h"
#include "formats/records_file.h"
#include "linkup/session/race.h"
#include "shell/data_folder.h"
#include "shell/mode.h"
#include "shell/window_clock.h"

#include <QDir>

#include <set>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString runFolder() {
    return dataFolder() + u"/runs"_s;
}

QString runFileName(Fingerprint deal) {
    return QString::number(deal) + u".linkgame"_s;
}

void dropUnrankedRuns(const Records& records) {
    QDir folder(runFolder());
    const QStringList names = folder.entryList({u"*.linkgame"_s}, QDir::Files);
    std::set<QString> unranked(names.begin(), names.end());
    for (const Standing& standing : records.standings()) {
        for (const bool helped : {false, true}) {
            for (const Record& result : standing.topTen(helped)) {
                unranked.erase(runFileName(result.deal));
            }
        }
    }
    for (const QString& name : unranked) {
        folder.remove(name);
    }
}

} // namespace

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

RecordBook::Outcome RecordBook::merge(const std::vector<Pending>& entries) {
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
    for (const Pending& pending : entries) {
        outcome.stored->enter(pending.entry);
    }
    if (const auto failure = writeFileAndFolder(path(), writeRecords(*outcome.stored))) {
        return failed(file + *failure);
    }
    for (const Pending& pending : entries) {
        if (pending.run) {
            keepRun(*pending.run, *outcome.stored);
        }
    }
    return outcome;
}

// The result is safe by now, so a run that cannot be written costs only its ghost.
void RecordBook::keepRun(const SavedGame& run, const Records& records) {
    const Fingerprint deal = fingerprintOf(run.game.start());
    if (const auto known = bestRun(deal); !known || isBetterRun(run, *known)) {
        std::ignore = writeFileAndFolder(QDir(runFolder()).filePath(runFileName(deal)), writeGame(run));
    }
    dropUnrankedRuns(records);
}

bool RecordBook::hasRun(Fingerprint deal) {
    return QDir(runFolder()).exists(runFileName(deal));
}

std::optional<SavedGame> RecordBook::bestRun(Fingerprint deal) {
    try {
        return readGame(readFile(QDir(runFolder()).filePath(runFileName(deal))));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<Record> RecordBook::resultsWithRuns() {
    std::vector<Record> results;
    for (const Standing& standing : read().standings()) {
        std::vector<Record> best = standing.topTen(false);
        std::ranges::copy(standing.topTen(true), std::back_inserter(best));
        const auto found = std::ranges::find_if(best, hasRun, &Record::deal);
        if (found != best.end()) {
            results.push_back(*found);
        }
    }
    std::ranges::stable_sort(results, std::greater(), &Record::date);
    return results;
}

void RecordBook::take(Outcome outcome) {
    if (outcome.stored) {
        stored_ = *std::move(outcome.stored);
    }
    // Every game reads and writes the records, so a lasting problem is told only once.
    if (outcome.problem && owner_ != nullptr &&
        !problemsTold_.contains(outcome.problem->summary + outcome.problem->cause)) {
        problemsTold_ += outcome.problem->summary + outcome.problem->cause;
        showProblem(owner_, outcome.problem->summary, outcome.problem->cause);
    }
}

Records RecordBook::read() {
    if (!isWriting_) { // or the file might hold the pending entries already
        take(readStored());
    }
    Records records = stored_;
    for (const Pending& pending : pending_) {
        records.enter(pending.entry);
    }
    return records;
}

void RecordBook::add(const Record& result) {
    enter({result});
}

void RecordBook::enter(Pending pending) {
    if (const auto* result = std::get_if<Record>(&pending.entry)) {
        lastPlacing_ = read().add(*result);
    }
    pending_.push_back(std::move(pending));
    writePending();
}

void RecordBook::follow(LiveSession& session) {
    session.setRecall([this](Fingerprint deal) { return read().noteOn(deal, windowClock().today()); });
    connect(&session, &LiveSession::started, this, [this] { lastPlacing_ = {}; });
    connect(&session, &LiveSession::noted, this, [this, &session](const RecordEntry& entry) {
        const bool isRun = std::holds_alternative<Record>(entry) && session.tally().arcadeBoard == 0;
        enter({entry, isRun ? std::optional(session.saved()) : std::nullopt});
    });
}

void RecordBook::writePending() {
    if (pending_.empty() || std::exchange(isWriting_, true)) {
        return;
    }
    writer_.start([this, entries = pending_] {
        return [this, count = std::ssize(entries), outcome = merge(entries)] {
            isWriting_ = false;
            take(outcome);
            if (outcome.stored) {
                problemsTold_.clear();
                pending_.erase(pending_.begin(), pending_.begin() + count);
                writePending();
            }
        };
    });
}

} // namespace linkleap
