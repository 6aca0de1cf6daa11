#pragma once

#include "shell/question.h"
#include "solver/effort.h"
#include "store/workers.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace linkleap {

/// Work for `Background::ask`: calls `search(arguments..., effort)` on copies of the arguments. The effort
/// ends after `work` units, or when the question is cancelled.
template <class Search, class... Arguments>
auto withEffort(std::int64_t work, Search search, Arguments... arguments) {
    return [work, search = std::move(search),
            ... arguments = std::move(arguments)](const std::stop_token& stop) {
        Effort effort(work, stop);
        return search(arguments..., effort);
    };
}

/// Does slow work off the GUI thread, and brings its answers back. Every mode asks its questions here.
class Background : public QObject {
    Q_OBJECT

public:
    /// Cancels everything and waits for the workers to notice.
    ~Background() override;

    /// Runs `work(std::stop_token)` on a worker, so it must own copies of all that it reads. Its result goes
    /// to `receiver` on this thread. If it throws, `failed` is emitted and `ifFailed` goes there, if given.
    template <class Work, class Receiver, class Answer = std::invoke_result_t<Work, std::stop_token>>
    Question ask(Work work, Receiver receiver, std::optional<std::type_identity_t<Answer>> ifFailed = {}) {
        return start(std::unique_ptr<Job>(
            new JobOf<Work, Receiver, Answer>(std::move(work), std::move(receiver), std::move(ifFailed))));
    }

    /// No question is pending.
    bool isIdle() const;

signals:
    void failed(const QString& cause);

private:
    struct Job {
        virtual ~Job() = default;
        virtual void run(const std::stop_token& stop) = 0;
        virtual void deliver() = 0;
    };

    template <class Work, class Receiver, class Answer>
    struct JobOf final : Job {
        JobOf(Work&& toDo, Receiver&& toTell, std::optional<Answer>&& ifFailed)
            : work(std::move(toDo)), receiver(std::move(toTell)), answer(std::move(ifFailed)) {}

        void run(const std::stop_token& stop) override { answer.emplace(work(stop)); }
        void deliver() override {
            if (answer) {
                receiver(*std::move(answer));
            }
        }

        Work work;
        Receiver receiver;
        std::optional<Answer> answer;
    };

    Question start(std::unique_ptr<Job> wanted);

    /// One for each question. It is stopped when the question is cancelled, and also when it is answered.
    std::vector<std::stop_source> asked_;
    Workers workers_{Workers::Order::Together, this};
};

} // namespace linkleap
