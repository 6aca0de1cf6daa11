#pragma once

#include "linkup/session/records.h"
#include "shell/worker_pool.h"

#include <QObject>

namespace linkleap {

/// The records file. Each result is merged into what is on disk, under a lock, so two windows keep each
/// other's. Problems are shown on `owner`.
class RecordBook : public QObject {
    Q_OBJECT

public:
    explicit RecordBook(QWidget* owner);
    /// Waits for the last write.
    ~RecordBook() override;

    static QString path();

    /// As on disk now, with any results that could not be written yet.
    Records read();
    /// True if it beat an earlier result.
    bool add(const Record& result);

private:
    std::optional<Records> readStored();
    void report(const QString& summary, const QString& cause);
    void writePending();

    QWidget* owner_;
    /// The writer's while it runs. Every public function waits for it first.
    std::vector<Record> pending_;
    WorkerPool writer_{1};
};

} // namespace linkleap
