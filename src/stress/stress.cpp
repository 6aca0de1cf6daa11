#include "stress/stress.h"

#include "stress/knight_cases.h"
#include "stress/link_cases.h"

#include <QDeadlineTimer>

namespace linkleap {
namespace {

using namespace std::chrono_literals;
using Ending = ProgramRun::Ending;

/// `Cases` is KnightCases or LinkCases.
template <class Cases>
class StressTester {
public:
    using Input = std::vector<typename Cases::Case>;

    StressTester(const StressRequest& request, const std::stop_token& stop)
        : request_(request), stop_(stop) {}

    StressResult run() {
        Random chance(request_.seed);
        // One small case shows how long the program takes to start, and whether it works at all.
        if (!passes({Cases::random(Cases::sizes.front(), chance).front()}, request_.timeLimit)) {
            return shrunkResult();
        }
        const auto startingTime = slowest_ = lastTime_;
        for (const Coord size : Cases::sizes) {
            // The next size may take fifty times as long, and a slow program is not a wrong one.
            if (slowest_ - startingTime > request_.timeLimit / 50) {
                result_.wasCutShort = true;
                break;
            }
            result_.size = size;
            if (!passesAll(size, Random(chance.next()))) {
                return shrunkResult();
            }
        }
        return result_;
    }

private:
    /// Each size has chance of its own, so how many runs a machine fits in does not change the later inputs.
    bool passesAll(Coord size, Random chance) {
        constexpr int fewestRuns = 4;
        constexpr int mostRuns = 100;
        const QDeadlineTimer enough(400ms);
        std::vector<std::chrono::milliseconds> times;
        while (std::ssize(times) < fewestRuns || (std::ssize(times) < mostRuns && !enough.hasExpired())) {
            if (!passes(Cases::random(size, chance), request_.timeLimit)) {
                return false;
            }
            times.push_back(lastTime_);
        }
        std::ranges::sort(times);
        slowest_ = times[times.size() - 2]; // one run may have been held up by something else
        return true;
    }

    /// An input that fails becomes the failure.
    bool passes(const Input& input, std::chrono::milliseconds limit) {
        ProgramFailure tried{request_.problem, Cases::inputOf(input), Cases::outputOf(input)};
        tried.run = ProgramRun::of(request_.program, tried.input, limit, stop_);
        lastTime_ = tried.run.time;
        if (tried.run.ending == Ending::Finished &&
            outputLines(tried.run.output) == outputLines(tried.expected)) {
            result_.cases += result_.failure ? 0 : std::ssize(input);
            return true;
        }
        // A run that was cut off early proves nothing against a program that had not hung before.
        if (tried.run.ending == Ending::Hung && limit < request_.timeLimit && !hangs()) {
            return true;
        }
        failing_ = input;
        result_.failure = std::move(tried);
        return false;
    }

    bool hangs() const { return result_.failure->run.ending == Ending::Hung; }

    /// Inputs with fewer cases and, once few are left, with one of them smaller.
    std::vector<Input> smallerInputs() const {
        std::vector<Input> inputs;
        const auto count = std::ssize(failing_);
        for (auto dropped = count / 2; dropped > 0; dropped /= 2) {
            for (auto last = count; last >= dropped; last -= dropped) {
                Input& input = inputs.emplace_back(failing_);
                input.erase(input.begin() + last - dropped, input.begin() + last);
            }
        }
        for (std::size_t index = 0; index < failing_.size() && count <= 3; ++index) {
            for (auto& smaller : Cases::smallerThan(failing_[index])) {
                inputs.emplace_back(failing_)[index] = std::move(smaller);
            }
        }
        return inputs;
    }

    /// While shrinking, a hang is taken for one sooner. The smallest then has to hang for the whole limit.
    StressResult shrunkResult() {
        const StressResult first = result_;
        const auto quickLimit = std::min(request_.timeLimit, 250ms + 4 * (hangs() ? slowest_ : lastTime_));
        const QDeadlineTimer enough(hangs() ? 8s : 20s);
        std::vector<Input> inputs = first.cases == 0 && hangs() ? std::vector<Input>() : smallerInputs();
        // It goes round the list, and starts on the new one where it left the old.
        for (std::size_t next = 0, tried = 0;
             tried < inputs.size() && !enough.hasExpired() && !stop_.stop_requested();) {
            const std::size_t cases = failing_.size();
            if (passes(inputs[next % inputs.size()], quickLimit)) {
                next = (next + 1) % inputs.size();
                ++tried;
            } else {
                inputs = smallerInputs();
                next = failing_.size() < cases ? 0 : next;
                tried = 0;
            }
        }
        const bool isUnproved = hangs() && result_.failure->run.time < request_.timeLimit;
        return isUnproved && passes(Input(failing_), request_.timeLimit) ? first : result_;
    }

    const StressRequest& request_;
    const std::stop_token& stop_;
    StressResult result_;
    Input failing_;
    std::chrono::milliseconds lastTime_{};
    /// At the last size that was passed.
    std::chrono::milliseconds slowest_{};
};

} // namespace

QString ProgramFailure::mishap() const {
    constexpr qsizetype longestShown = 160;
    if (run.ending == Ending::Finished && !run.output.trimmed().isEmpty()) {
        return {};
    }
    const QString words = run.ending == Ending::Finished
                              ? tr("On this input your program printed nothing.")
                              : tr("On this input your program %1.").arg(run.describeEnding());
    const QString lastError = run.errors.section(u'\n', -1).simplified().left(longestShown);
    return lastError.isEmpty() ? words : words + u' ' + tr("Its last error was “%1”.").arg(lastError);
}

StressResult stressTest(const StressRequest& request, const std::stop_token& stop) {
    return request.problem == JudgeProblem::Link ? StressTester<LinkCases>(request, stop).run()
                                                 : StressTester<KnightCases>(request, stop).run();
}

} // namespace linkleap
