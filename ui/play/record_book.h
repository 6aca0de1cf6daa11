#pragma once

#include "board/live_session.h"
#include "shell/workers.h"

#include <QDateTime>
#include <QWidget>

namespace linkleap {

/// The records file. Each result is merged into what is on disk, under a lock and off the GUI thread, so two
/// windows keep each other's. Problems are shown on `owner`.
class RecordBook : public QObject {
    Q_OBJECT

public:
    explicit RecordBook(QWidget* owner);
    /// Waits for the last write.
    ~RecordBook() override;

    static QString path();

    /// What is on disk, with any results that have not been written yet. It never waits for the lock, and
    /// reads the file only if something else has changed it. The reference is good until the next event.
    const Records& read();
    void add(const Record& result);
    /// For help with a game that is not on the board.
    void noteHelp(Fingerprint deal);

    /// From now on it enters the session's games, help and results, keeps its best runs, and reminds it of
    /// deals that it has met. Call it before the session's first game.
    void follow(LiveSession& session);
    /// Of the latest result. It is known by the time that the session says `won` or `lost`.
    Placing lastPlacing() const { return lastPlacing_; }

    /// The best won game on that deal, to race as a ghost. Runs are kept for the deals in a top ten.
    static std::optional<SavedGame> bestRun(Fingerprint deal);
    static bool hasRun(Fingerprint deal);
    /// The best result of each kind of game that has a run, the latest first.
    std::vector<Record> resultsWithRuns();

private:
    struct Pending {
        RecordEntry entry;
        /// The game that a result came from.
        std::optional<SavedGame> run{};
    };
    struct Problem {
        QString summary;
        QString cause;
    };
    /// Tells one state of the file from another, by its time and its size.
    using Stamp = std::pair<QDateTime, qint64>;
    /// Of a reading or a writing.
    struct Outcome {
        /// What the file holds now, if it worked.
        std::optional<Records> stored{};
        std::optional<Problem> problem{};
        Stamp stamp{};
    };

    static Stamp stampNow();
    static Outcome readStored();
    static Outcome merge(const std::vector<Pending>& entries);
    static void keepRun(const SavedGame& run, const Records& records);
    void enter(Pending pending);
    void take(Outcome outcome);
    void writePending();

    /// Null once it is too late to show anything.
    QWidget* owner_;
    /// The file as it was at `stamp_`, with `pending_` entered.
    Records known_;
    std::optional<Stamp> stamp_;
    std::vector<Pending> pending_;
    QStringList problemsTold_;
    Placing lastPlacing_;
    bool isWriting_ = false;
    Workers writer_{Workers::Order::InTurn, this};
};

} // namespace linkleap
