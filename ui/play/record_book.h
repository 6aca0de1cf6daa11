#pragma once

#include "linkup/session/records.h"
#include "shell/workers.h"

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

    /// As last read from disk, with any results that have not been written yet. It never waits for the lock.
    Records read();
    /// True if it beat an earlier result.
    bool add(const Record& result);

private:
    struct Problem {
        QString summary;
        QString cause;
    };
    /// Of a reading or a writing.
    struct Outcome {
        /// What the file holds now, if it worked.
        std::optional<Records> stored{};
        std::optional<Problem> problem{};
    };

    static Outcome readStored();
    static Outcome merge(const std::vector<Record>& results);
    void take(Outcome outcome);
    void writePending();

    /// Null once it is too late to show anything.
    QWidget* owner_;
    Records stored_;
    std::vector<Record> pending_;
    bool isWriting_ = false;
    Workers writer_{Workers::Order::InTurn, this};
};

} // namespace linkleap
