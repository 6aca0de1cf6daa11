#include "shell/background.h"

namespace linkleap {

Background::~Background() {
    for (std::stop_source& question : asked_) {
        question.request_stop();
    }
}

bool Background::isIdle() const {
    return std::ranges::all_of(asked_, &std::stop_source::stop_requested);
}

Question Background::start(std::unique_ptr<Job> wanted) {
    std::erase_if(asked_, std::mem_fn(&std::stop_source::stop_requested));
    const std::stop_source question = asked_.emplace_back();
    workers_.start(
        [this, question, job = std::shared_ptr<Job>(std::move(wanted))]() mutable -> Workers::Reply {
            if (question.stop_requested()) {
                return {};
            }
            std::optional<QString> failure;
            try {
                job->run(question.get_token());
            } catch (const std::exception& error) {
                failure = causeOf(error);
            }
            return [this, source = question, failure, done = std::move(job)]() mutable {
                if (!source.request_stop()) {
                    return; // it was cancelled first
                }
                if (failure) {
                    emit failed(*failure);
                }
                done->deliver();
            };
        });
    return Question(question);
}

} // namespace linkleap
