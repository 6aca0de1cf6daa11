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

Question Background::start(Job job, Delivery ifFailed) {
    std::erase_if(asked_, std::mem_fn(&std::stop_source::stop_requested));
    const std::stop_source question = asked_.emplace_back();
    workers_.start(
        [this, question, job = std::move(job), delivery = std::move(ifFailed)]() mutable -> Delivery {
            if (question.stop_requested()) {
                return {};
            }
            std::optional<QString> failure;
            try {
                delivery = job(question.get_token());
            } catch (const std::exception& error) {
                failure = causeOf(error);
            }
            return [this, source = question, failure, delivery = std::move(delivery)]() mutable {
                if (!source.request_stop()) {
                    return; // it was cancelled first
                }
                if (failure) {
                    emit failed(*failure);
                }
                delivery();
            };
        });
    return Question(question);
}

} // namespace linkleap
