#pragma once

#include <stop_token>
#include <utility>

namespace linkleap {

/// The asker's hold on work in the background. Dropping it, or putting another in its place, cancels the
/// work, and its answer never comes. So a receiver may use whatever owns its question.
class [[nodiscard]] Question {
public:
    Question() = default;
    explicit Question(std::stop_source source) : source_(std::move(source)) {}
    Question(Question&& other) noexcept = default;
    Question& operator=(Question&& other) noexcept {
        cancel();
        source_ = std::move(other.source_);
        return *this;
    }
    ~Question() { cancel(); }

    void cancel() { source_.request_stop(); }
    /// Asked, and neither answered nor cancelled. It is false by the time that the receiver is called.
    bool isPending() const { return source_.stop_possible() && !source_.stop_requested(); }

private:
    std::stop_source source_{std::nostopstate};
};

} // namespace linkleap
