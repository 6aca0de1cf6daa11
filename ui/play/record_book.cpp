#include "play/record_book.h"

#include "formats/own/game_file.h"
#include "formats/own/records_file.h"
#include "formats/text/files.h"
#include "linkup/ways/race.h"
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

std::set<QString> runFileNames() {
    const QStringList names = QDir(runFolder()).entryList({u"*.linkgame"_s}, QDir::Files, QDir::Unsorted);
    return {names.begin(), names.end()};
}

void dropUnrankedRuns(const Records& records) {
    QDir folder(runFolder());
    std::set<QString> unranked = runFileNames();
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

RecordBook::Stamp RecordBook::stampNow() {
    const QFileInfo file(path());
    return {file.lastModified(), file.size()};
}

// Only a file that was read, and made no sense, is set aside. One that cannot be read may be whole.
RecordBook::Outcome RecordBook::readStored() {
    const Stamp stamp = stampNow();
    if (!QFile::exists(path())) {
        return {Records(), std::nullopt, stamp};
    }
    std::optional<QByteArray> content;
    try {
        content = readFile(path());
        return {readRecords(*content), std::nullopt, stamp};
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
    outcome.stamp = stampNow();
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
    const std::set<QString> kept = runFileNames();
    const auto isKept = [&](const Record& result) { return kept.contains(runFileName(result.deal)); };
    std::vector<Record> results;
    for (const Standing& standing : read().standings()) {
        for (const bool helped : {false, true}) {
            const std::vector<Record> best = standing.topTen(helped);
            if (const auto found = std::ranges::find_if(best, isKept); found != best.end()) {
                results.push_back(*found);
                break;
            }
        }
    }
    std::ranges::stable_sort(results, std::greater(), &Record::date);
    return results;
}

void RecordBook::take(Outcome outcome) {
    if (outcome.stored) {
        known_ = *std::move(outcome.stored);
        stamp_ = outcome.stamp;
        for (const Pending& pending : pending_) {
            known_.enter(pending.entry);
        }
    }
    // Every game reads and writes the records, so a lasting problem is told only once.
    if (outcome.problem && owner_ != nullptr &&
        !problemsTold_.contains(outcome.problem->summary + outcome.problem->cause)) {
        problemsTold_ += outcome.problem->summary + outcome.problem->cause;
        showProblem(owner_, outcome.problem->summary, outcome.problem->cause);
    }
}

const Records& RecordBook::read() {
    // During a write, the file might hold the pending entries already.
    if (!isWriting_ && stamp_ != stampNow()) {
        take(readStored());
    }
    return known_;
}

void RecordBook::add(const Record& result) {
    enter({result});
}

void RecordBook::noteHelp(Fingerprint deal) {
    if (const std::string today = windowClock().today(); read().noteOn(deal, today).helpedOn != today) {
        enter({DealNote{deal, 0, today, today}});
    }
}

void RecordBook::enter(Pending pending) {
    if (const auto* result = std::get_if<Record>(&pending.entry)) {
        read(); // so that it is placed among other windows' results too
        lastPlacing_ = known_.add(*result);
    } else {
        known_.enter(pending.entry);
    }
    pending_.push_back(std::move(pending));
    writePending();
}

void RecordBook::follow(LiveSession& session) {
    session.setRecall([this](Fingerprint deal) { return read().noteOn(deal, windowClock().today()); });
    connect(&session, &LiveSession::started, this, [this] { lastPlacing_ = {}; });
    connect(&session, &LiveSession::noted, this, [this, &session](const RecordEntry& entry) {
        const bool isRun =
            std::holds_alternative<Record>(entry) && session.way().rules().ranking != Ranking::ByRun;
        enter({entry, isRun ? std::optional(session.saved()) : std::nullopt});
    });
}

void RecordBook::writePending() {
    if (pending_.empty() || std::exchange(isWriting_, true)) {
        return;
    }
    writer_.start([this, entries = pending_] {
        return [this, count = std::ssize(entries), outcome = merge(entries)]() mutable {
            isWriting_ = false;
            const bool isWritten = outcome.stored.has_value();
            if (isWritten) {
                pending_.erase(pending_.begin(), pending_.begin() + count);
            }
            take(std::move(outcome));
            if (isWritten) {
                problemsTold_.clear();
                writePending();
            }
        };
    });
}

} // namespace linkleap
