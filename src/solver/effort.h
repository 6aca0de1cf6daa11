#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <stop_token>

namespace linkleap {

/// How long a search may go on. It is counted in work, about one link test or move to a unit, and not in
/// time, so that a seed gives the same result on every machine.
class Effort {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// Roughly what a desktop processor does in a second.
    static constexpr std::int64_t oneSecond = 60'000'000;

    /// `keepGoing` is asked about every millisecond.
    explicit Effort(std::int64_t work = unlimited, std::function<bool()> keepGoing = {})
        : left_(work), keepGoing_(std::move(keepGoing)) {}
    Effort(std::int64_t work, const std::stop_token& stop)
        : Effort(work, [stop] { return !stop.stop_requested(); }) {}
    /// A part of `whole`, which is charged for all that this spends.
    Effort(Effort& whole, std::int64_t work) : left_(work), whole_(&whole) {}

    /// False once the effort is spent.
    bool spend(std::int64_t work) {
        left_ -= work;
        if (whole_ != nullptr) {
            return whole_->spend(work) && left_ > 0;
        }
        untilPoll_ -= work;
        if (untilPoll_ < 0) {
            untilPoll_ = oneSecond / 1000;
            interrupted_ = interrupted_ || (keepGoing_ && !keepGoing_());
        }
        return left_ > 0 && !interrupted_;
    }

    bool isSpent() const { return left_ <= 0 || interrupted_ || (whole_ != nullptr && whole_->isSpent()); }

private:
    std::int64_t left_;
    Effort* whole_ = nullptr;
    std::function<bool()> keepGoing_;
    std::int64_t untilPoll_ = 0;
    bool interrupted_ = false;
};

} // namespace linkleap
