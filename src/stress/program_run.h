#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

#include <chrono>
#include <optional>
#include <stop_token>

namespace linkleap {

/// Somebody's own program. It is started directly, with no shell.
struct Program {
    /// The program's file or name, and then its arguments.
    QStringList command;
    /// Where it runs. Empty for the present folder.
    QString folder{};
    /// In bytes. It is memory in use that counts, since Java and the sanitizers reserve far more than they
    /// use.
    std::int64_t mostMemory = std::int64_t{4000} << 20;
};

/// What came of giving a program one input.
struct ProgramRun {
    Q_DECLARE_TR_FUNCTIONS(ProgramRun)

public:
    enum class Ending : std::uint8_t { Finished, Crashed, Hung, Flooded, Swelled };

    static constexpr qsizetype mostOutput = 1 << 20;

    /// Runs it until it ends, passes the limit, prints or takes too much, or is stopped, which counts as a
    /// hang. Then every process that it started is ended too. Throws an InputError if it cannot be started.
    static ProgramRun of(const Program& program, const QByteArray& input, std::chrono::milliseconds limit,
                         const std::stop_token& stop = {});

    /// What went wrong, as in "crashed with exit status 1". Empty if it finished.
    QString describeEnding() const;

    Ending ending = Ending::Finished;
    /// Of a flood, only the start.
    QString output{};
    /// The last lines of its standard error.
    QString errors{};
    /// Nothing if the system ended it.
    std::optional<int> exitStatus{};
    /// For a hang, the limit.
    std::chrono::milliseconds time{};
    /// If it swelled, the limit.
    std::int64_t memory = 0;
};

} // namespace linkleap
