#include "solver/geometry.h"
#include "stress/knight_cases.h"
#include "stress/link_cases.h"
#include "stress/stress.h"
#include "stress/typed_command.h"
#include "support/student.h"
#include "support/suite.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace linkleap;
using namespace Qt::StringLiterals;

class StressTest : public QObject {
    Q_OBJECT

    static Program student(const QString& way, const QString& file = {}) {
        return {{studentProgram(), way, file}};
    }
    static ProgramFailure failureOf(JudgeProblem problem, const QString& way, std::uint64_t seed = 1) {
        return stressTest({problem, student(way), seed, std::chrono::hours(1)}).failure.value();
    }

private slots:
    void everyInputIsWithinTheProblemsLimits() {
        Random chance(1);
        for (const Coord size : KnightCases::sizes) {
            std::vector<KnightCase> cases = KnightCases::random(size, chance);
            std::ranges::copy(KnightCases::smallerThan(KnightCase(cases.front())), std::back_inserter(cases));
            for (const KnightCase& asked : readKnightCases(KnightCases::inputOf(cases))) {
                QVERIFY(kingLength(asked.from) <= 5000 && kingLength(asked.to) <= 5000);
                QVERIFY(!asked.moves.empty() && asked.moves.size() <= 10 && longestOf(asked.moves) <= 10);
                QCOMPARE(asked.scene().piece.moves.size(), asked.moves.size());
            }
        }
        for (const Coord size : LinkCases::sizes) {
            std::vector<JudgeBoard> boards = LinkCases::random(size, chance);
            std::ranges::copy(LinkCases::smallerThan(JudgeBoard(boards.front())), std::back_inserter(boards));
            // The reader refuses a pair that is not two tiles.
            const std::vector<JudgeBoard> read = readJudgeInput(LinkCases::inputOf(boards).toStdString());
            QVERIFY(read.size() == boards.size() &&
                    !checkLinkOutput(read, outputLines(LinkCases::outputOf(boards))));
            QVERIFY(std::ranges::all_of(read, [&](const JudgeBoard& board) {
                return kingLength(board.bounds().max) <= size && !board.pairs.empty();
            }));
        }
    }

    void shrinksTheFaultsOfBothWellKnownSolutions() {
        const ProgramFailure knight = failureOf(JudgeProblem::Knight, u"narrow"_s);
        const std::vector<KnightCase> cases = readKnightCases(knight.input);
        QVERIFY(cases.size() == 1 && cases[0].moves.size() <= 3 && kingLength(cases[0].to) <= 2);
        QVERIFY(knight.expected == KnightCases::outputOf(cases) &&
                outputLines(knight.run.output) != outputLines(knight.expected));
        const ProgramFailure link = failureOf(JudgeProblem::Link, u"steps"_s);
        const std::vector<JudgeBoard> boards = readJudgeInput(link.input.toStdString());
        QVERIFY(boards.size() == 1 && boards[0].pairs.size() == 1 && boards[0].bounds().area() <= 12);
        QVERIFY(link.mishap().isEmpty());
    }

    void keepsTheEarlierCaseThatAFaultNeeds() {
        QCOMPARE(readKnightCases(failureOf(JudgeProblem::Knight, u"stale"_s).input).size(), 2U);
    }

    void aRightProgramAgreesAtEverySize() {
        const StressResult result =
            stressTest({JudgeProblem::Link, student(u"right"_s), 1, std::chrono::hours(1)});
        QVERIFY(!result.failure && result.cases > 100 && result.size == longestSideForPoj);
    }

    void saysHowAProgramWentWrong() {
        QCOMPARE(
            failureOf(JudgeProblem::Link, u"crash"_s).mishap(),
            u"On this input your program crashed with exit status 7. Its last error was “no such way”."_s);
        const ProgramRun flood = ProgramRun::of(student(u"flood"_s), {}, std::chrono::hours(1));
        QVERIFY(flood.ending == ProgramRun::Ending::Flooded && flood.output.size() <= 2000);
        // The input is more than a pipe holds, and is never read.
        const ProgramRun hang =
            ProgramRun::of(student(u"hang"_s), QByteArray(1 << 20, '1'), std::chrono::milliseconds(100));
        QCOMPARE(hang.describeEnding(), u"hung, and was stopped after 0.1 s"_s);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 ProgramRun::of({{u"no-such-program"_s}}, {}, std::chrono::hours(1)));
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(
            stressTest({JudgeProblem::Link, student(u"hang"_s), 1, std::chrono::hours(1)}, source.get_token())
                .cases == 0);
    }

    void endsTheChildrenThatAProgramLeaves_data() {
        QTest::addColumn<QString>("way");
        QTest::newRow("a child") << u"parent"_s;
#ifndef Q_OS_MACOS
        QTest::newRow("a child in a session of its own") << u"daemon"_s;
        QTest::newRow("an orphan of such a child, when the program is stopped") << u"flood"_s;
#endif
    }

    void endsTheChildrenThatAProgramLeaves() {
        QFETCH(QString, way);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"lock"_s);
        QCOMPARE(ProgramRun::of(student(way, path), {}, std::chrono::hours(1)).ending,
                 way == u"flood" ? ProgramRun::Ending::Flooded : ProgramRun::Ending::Finished);
        QVERIFY(QFile::exists(path));
        // A lock can be taken over only from a process that has gone.
        QLockFile lock(path);
        lock.setStaleLockTime(1);
        QVERIFY(lock.tryLock(90'000));
    }

    void leavesOtherProcessesAlone() {
        QProcess other;
        other.start(studentProgram(), {u"crash"_s});
        QVERIFY(other.waitForStarted());
        const QTemporaryDir folder;
        ProgramRun::of(student(u"parent"_s, folder.filePath(u"lock"_s)), {}, std::chrono::hours(1));
        other.closeWriteChannel();
        QVERIFY(other.waitForFinished(-1) && other.exitStatus() == QProcess::NormalExit);
    }

    void stopsAProgramWhoseChildTakesTooMuchMemory() {
#ifndef Q_OS_LINUX
        QSKIP("Neither macOS nor Wine says how much a family takes.");
#endif
        Program program = student(u"swell-in-child"_s);
        program.mostMemory = 200 << 20;
        QCOMPARE(ProgramRun::of(program, {}, std::chrono::hours(1)).describeEnding(),
                 u"took over 200 MB of memory, and was stopped"_s);
    }

    void splitsATypedCommandWithNoShell() {
        QCOMPARE(TypedCommand::programOf(u" ./a.out \"two words\" > out; $HOME"_s).command,
                 (QStringList{u"./a.out"_s, u"two words"_s, u">"_s, u"out;"_s, u"$HOME"_s}));
        const QTemporaryDir folder;
        QFile script(folder.filePath(u"my script.py"_s));
        QVERIFY(script.open(QIODevice::WriteOnly));
        const Program program = TypedCommand::programOf(script.fileName());
        QVERIFY(program.command.size() == 2 && program.command[0].startsWith(u"py") &&
                program.folder == folder.path());
        QCOMPARE(TypedCommand::programOf(u"x ~/y"_s).command[1], QDir::homePath() + u"/y"_s);
    }
};

LINKLEAP_SUITE(StressTest)
#include "stress_test.moc"
