#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <mutex>

namespace linkleap {

/// Runs tasks off the GUI thread, in the order given, and brings their outcomes back to it.
///
/// Qt only wakes the threads. The tasks themselves cross under a standard mutex, because the thread
/// sanitizer cannot see the locks inside Qt and would take every hand-over for a race.
class WorkerPool : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    explicit WorkerPool(int threads);
    /// Waits for the tasks. Their replies are dropped.
    ~WorkerPool() override;

    void start(Task task);
    /// Forgets the tasks that have not begun.
    void dropWaiting();
    void waitForDone();
    /// Also runs the replies, at once.
    void finish();

    /// From any thread: runs `task` later, on the GUI thread.
    void reply(Task task);

signals:
    void replied(QPrivateSignal);

private:
    void push(std::deque<Task>& queue, Task task);
    /// False if there was none.
    bool runFirstOf(std::deque<Task>& queue);

    std::mutex mutex_;
    std::deque<Task> waiting_;
    std::deque<Task> replies_;
    QThreadPool threads_;
};

} // namespace linkleap
