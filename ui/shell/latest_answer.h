#pragma once

#include "shell/background.h"
#include "shell/stale_timer.h"

namespace linkleap {

/// The answer to a question that is asked again after each edit. The old answer stays for a moment, so that a
/// quick new one replaces it without a blink. During a long search there is none.
template <class Answer>
class LatestAnswer {
public:
    /// `changed` is called when an answer comes, and when an old one is taken down.
    LatestAnswer(Background& background, std::function<void()> changed)
        : background_(background), changed_(std::move(changed)) {}

    const std::optional<Answer>& get() const { return answer_; }
    bool isPending() const { return question_.isPending(); }

    /// As `Background::ask`. The work may also return an optional answer.
    template <class Work>
    void ask(Work work, std::optional<std::invoke_result_t<Work, std::stop_token>> ifFailed = {}) {
        staleTimer_.start();
        question_ = background_.ask(
            std::move(work), [this](std::optional<Answer> answer) { show(std::move(answer)); },
            std::move(ifFailed));
    }
    /// Cancels the question and forgets the answer, without calling `changed`.
    void clear() {
        question_.cancel();
        staleTimer_.stop();
        answer_.reset();
    }

private:
    void show(std::optional<Answer> answer) {
        staleTimer_.stop();
        answer_ = std::move(answer);
        changed_();
    }

    Background& background_;
    std::function<void()> changed_;
    std::optional<Answer> answer_;
    Question question_;
    StaleTimer staleTimer_{[this] { show(std::nullopt); }};
};

} // namespace linkleap
