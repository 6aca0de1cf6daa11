#pragma once

#include <QObject>

#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <thread>

namespace linkleap {

/// Runs tasks off the GUI thread, and their replies back on it.
///
/// Each task has a standard thread of its own. So a quick one never queues behind a slow one, nothing idles,
/// and the thread sanitizer, which cannot see the locks inside Qt, can follow every hand-over.
class Workers : public QObject {
    Q_OBJECT

public:
    /// May be empty.
    using Reply = std::function<void()>;
    using Task = std::function<Reply()>;
    enum class Order : std::uint8_t { Together, InTurn };

    Workers(Order order, QObject* parent);
    /// Waits for the tasks. Their replies are dropped.
    ~Workers() override;

    void start(Task task);
    /// Waits for the tasks that have been started, and runs their replies in that order.
    void finish();

signals:
    void taskEnded(QPrivateSignal);

private:
    struct Started {
        std::shared_future<Reply> reply;
        std::jthread thread;
    };

    void replyTo(std::list<Started>::iterator task);
    void replyToFirstEnded();

    Order order_;
    std::list<Started> started_;
};

/// What a task threw, in words for the user.
QString causeOf(const std::exception& error);

} // namespace linkleap
