#include "stress/program_run.h"

#include "formats/text/input_error.h"
#include "stress/process_family.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>

namespace linkleap {

ProgramRun ProgramRun::of(const Program& program, const QByteArray& input, std::chrono::milliseconds limit,
                          const std::stop_token& stop) {
    constexpr qsizetype mostKept = 2000;
    constexpr int pollMs = 20;
    constexpr int weighingMs = 100;
    const QEventLoop events; // it gives this thread the dispatcher that QProcess needs
    QProcess process;
    process.setProgram(program.command.value(0));
    process.setArguments(program.command.mid(1));
    process.setWorkingDirectory(program.folder);
    QElapsedTimer clock;
    clock.start();
    const ProcessFamily family(process);
    if (process.error() == QProcess::FailedToStart) {
        throw InputError(0, filled(tr("%1 cannot be started: %2"), process.program(), process.errorString()));
    }

    ProgramRun run;
    QByteArray output;
    QByteArray errors;
    QDeadlineTimer nextWeighing(weighingMs);
    // Also called as output comes, since a wait does not time out while it keeps coming.
    const auto watch = [&] {
        output += process.readAllStandardOutput().left(mostOutput + 1 - output.size());
        errors = (errors + process.readAllStandardError()).right(mostKept);
        const bool isRunning = process.state() == QProcess::Running;
        if (run.ending != Ending::Finished) {
            return;
        }
        if (output.size() > mostOutput) {
            run.ending = Ending::Flooded;
        } else if ((isRunning && clock.elapsed() > limit.count()) || stop.stop_requested()) {
            run.ending = Ending::Hung;
        } else if (isRunning && nextWeighing.hasExpired()) {
            run.ending = family.memory() > program.mostMemory ? Ending::Swelled : Ending::Finished;
            nextWeighing.setRemainingTime(weighingMs);
        }
        if (run.ending != Ending::Finished) {
            family.kill();
            process.kill();
        }
    };
    QObject::connect(&process, &QProcess::readyReadStandardOutput, watch);
    QObject::connect(&process, &QProcess::readyReadStandardError, watch);
    process.write(input);
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(pollMs);
        watch();
    }
    process.disconnect();

    if (process.exitStatus() == QProcess::NormalExit) {
        run.exitStatus = process.exitCode();
    }
    if (run.ending == Ending::Finished && run.exitStatus != 0) {
        run.ending = Ending::Crashed;
    }
    run.output = QString::fromUtf8(run.ending == Ending::Flooded ? output.left(mostKept) : output);
    run.errors = QString::fromUtf8(errors).trimmed();
    run.time = run.ending == Ending::Hung ? limit : std::chrono::milliseconds(clock.elapsed());
    run.memory = run.ending == Ending::Swelled ? program.mostMemory : 0;
    return run;
}

QString ProgramRun::describeEnding() const {
    switch (ending) {
    case Ending::Crashed:
        return exitStatus ? tr("crashed with exit status %1").arg(*exitStatus) : tr("crashed");
    case Ending::Hung:
        return tr("hung, and was stopped after %1 s").arg(std::chrono::duration<double>(time).count());
    case Ending::Flooded:
        return tr("flooded its output, and was stopped after %1 MB").arg(mostOutput >> 20);
    case Ending::Swelled:
        return tr("took over %1 MB of memory, and was stopped").arg(memory >> 20);
    case Ending::Finished:
        break;
    }
    return {};
}

} // namespace linkleap
