#include "cli/commands.h"
#include "stress/process_family.h"
#include "stress/stress.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <limits>

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

StressRequest stressRequestOf(const QCommandLineParser& arguments) {
    const QStringList words = arguments.positionalArguments();
    if (words.value(0) != u"link" && words.value(0) != u"knight") {
        throw Refusal(
            u"linkleap-cli stress: expected link or knight, then -- and your program. See --help."_s);
    }
    if (words.size() < 2) {
        throw Refusal(
            u"linkleap-cli stress: no program is given: add -- and its command, such as -- ./a.out"_s);
    }
    constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    StressRequest request{words[0] == u"link" ? JudgeProblem::Link : JudgeProblem::Knight, {words.mid(1)}};
    request.seed = static_cast<std::uint64_t>(arguments.isSet(u"seed"_s)
                                                  ? integerOption(arguments, u"seed"_s, -largest, largest)
                                                  : QRandomGenerator::global()->bounded(1'000'000));
    if (arguments.isSet(u"timeout"_s)) {
        request.timeLimit = std::chrono::seconds(integerOption(arguments, u"timeout"_s, 1, 3600));
    }
    return request;
}

QJsonObject stressJson(const StressResult& result) {
    if (!result.failure) {
        return {{u"verdict"_s, u"agrees"_s},
                {u"cases"_s, qint64{result.cases}},
                {u"size"_s, qint64{result.size}}};
    }
    constexpr std::array faults{"answer", "crash", "hang", "flood", "memory"}; // in the order of the endings
    const ProgramRun& run = result.failure->run;
    return {{u"verdict"_s, u"wrong"_s},
            {u"fault"_s, QLatin1StringView(faults[static_cast<std::size_t>(run.ending)])},
            {u"input"_s, QString::fromUtf8(result.failure->input)},
            {u"expected"_s, result.failure->expected},
            {u"got"_s, run.ending == ProgramRun::Ending::Finished ? run.output : run.describeEnding()},
            {u"errors"_s, run.errors}};
}

void printFailure(const ProgramFailure& failure, std::ostream& out) {
    const ProgramRun& run = failure.run;
    const auto section = [&out](const char* heading, const QString& text) {
        out << '\n'
            << heading << '\n'
            << (text.trimmed().isEmpty() ? u"(nothing)"_s : text.trimmed()) << '\n';
    };
    out << "Wrong: the program "
        << (run.ending == ProgramRun::Ending::Finished ? u"gave another answer"_s : run.describeEnding())
        << ".\n";
    section("Input:", QString::fromUtf8(failure.input));
    section("Expected:", failure.expected);
    section("Got:", run.output);
    if (!run.errors.isEmpty()) {
        section("Standard error:", run.errors);
    }
}

ExitStatus runStress(const QCommandLineParser& arguments, const Console& console) {
    const StressRequest request = stressRequestOf(arguments);
    // Starting a program is the one job here that needs an application object.
    int none = 0;
    std::optional<QCoreApplication> application;
    if (QCoreApplication::instance() == nullptr) {
        application.emplace(none, nullptr);
    }
    ProcessFamily::endOnInterrupt();
    StressResult result;
    try {
        result = stressTest(request);
    } catch (const InputError& error) {
        throw Refusal(u"linkleap-cli stress: "_s + error.cause());
    }
    const auto seed = static_cast<qint64>(request.seed);
    if (arguments.isSet(u"json"_s)) {
        QJsonObject object = stressJson(result);
        object.insert(u"seed"_s, seed);
        writeJsonLine(console.out, object);
    } else if (result.failure) {
        printFailure(*result.failure, console.out);
        console.out << "\nSeed: " << seed << '\n';
    } else {
        console.out << "Agrees on " << result.cases << " cases, of sizes up to " << result.size
                    << ".\nSeed: " << seed << '\n';
    }
    if (result.wasCutShort) {
        console.err << "linkleap-cli stress: note: the program is slow, so larger cases were left out. A "
                       "longer --timeout takes them in.\n";
    }
    return ExitStatus::Answered;
}

} // namespace

Command stressCommand() {
    return {.name = u"stress"_s,
            .usage = u"link|knight [--seed N] [--timeout SECONDS] [--json] -- COMMAND..."_s,
            .summary = u"Find a small input on which your own program is wrong"_s,
            .details =
                u"Runs your solution of POJ 1101 (link) or POJ 3985 (knight) on valid inputs, small ones\n"
                "first, and shrinks the first that it gets wrong. A crash or a hang is wrong too.\n\n"
                "The command is started directly, with no shell: -- ./a.out, or -- python3 mine.py"_s,
            .options = {{u"seed"_s, u"Picks the inputs. Random by default"_s, u"N"_s},
                        {u"timeout"_s, u"A run that takes longer has hung. 5 by default"_s, u"SECONDS"_s},
                        {u"json"_s, u"Write one JSON object"_s}},
            .mostFiles = std::numeric_limits<qsizetype>::max(),
            .run = runStress};
}

} // namespace linkleap::cli
