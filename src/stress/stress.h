#pragma once

#include "solver/point.h"
#include "stress/program_run.h"

#include <optional>

namespace linkleap {

enum class JudgeProblem : std::uint8_t {
    /// POJ 1101.
    Link,
    /// POJ 3985.
    Knight,
};

struct StressRequest {
    JudgeProblem problem = JudgeProblem::Link;
    Program program{};
    std::uint64_t seed = 0;
    /// One run that takes longer has hung.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(5);
};

/// An input on which a program fails.
struct ProgramFailure {
    Q_DECLARE_TR_FUNCTIONS(ProgramFailure)

public:
    /// In sentences, what went wrong if it is not that an answer was. Otherwise empty.
    QString mishap() const;

    JudgeProblem problem = JudgeProblem::Link;
    QByteArray input{};
    QString expected{};
    /// If it finished, its output is wrong.
    ProgramRun run{};
};

struct StressResult {
    /// The cases that it answered rightly: boards of POJ 1101, or cases of POJ 3985.
    std::int64_t cases = 0;
    /// The largest size tried: a board's side, or how far the target is along an axis.
    Coord size = 0;
    /// Whether larger cases were left out, since the program was too slow for them to be told from a hang.
    bool wasCutShort = false;
    std::optional<ProgramFailure> failure{};
};

/// Runs a program on valid inputs, the small ones first, for a few seconds. The first that fails is shrunk
/// for as long as it still fails. Throws an InputError if the program cannot be started. The result means
/// nothing once it is stopped.
StressResult stressTest(const StressRequest& request, const std::stop_token& stop = {});

} // namespace linkleap
