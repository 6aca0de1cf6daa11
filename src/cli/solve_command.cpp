#include "cli/board_options.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "linkup/solve/survey.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

const char* nameOf(Verdict verdict) {
    constexpr std::array names{"winnable", "unwinnable", "undecided"};
    return names[static_cast<std::size_t>(verdict)];
}

QJsonArray jsonMoves(const std::vector<Pair>& moves) {
    QJsonArray list;
    for (const auto& [first, second] : moves) {
        list.append(jsonNumbers({first.x, first.y, second.x, second.y}));
    }
    return list;
}

QJsonObject asJson(const Solution& solution, const std::optional<Survey>& survey) {
    QJsonObject answer{{u"verdict"_s, QLatin1StringView(nameOf(solution.verdict))}};
    if (solution.verdict == Verdict::Winnable) {
        answer.insert(u"moves"_s, jsonMoves(solution.moves));
    }
    if (survey) {
        answer.insert(u"solutions"_s, survey->solutions.isExact ? survey->solutions.found : QJsonValue());
        answer.insert(u"losing"_s, survey->hasAllLosing ? jsonMoves(survey->losing) : QJsonValue());
    }
    return answer;
}

void printMove(Pair move, std::ostream& out) {
    out << move.first.x << ',' << move.first.y << " and " << move.second.x << ',' << move.second.y << '\n';
}

void printSurvey(const Survey& survey, std::ostream& out) {
    const SolutionCount& count = survey.solutions;
    out << "  solutions: ";
    if (count.isExact) {
        out << count.found;
    } else if (count.isPastMost()) {
        out << "more than " << SolutionCount::most;
    } else {
        out << "not settled, at least " << count.found;
    }
    out << "\n  losing first moves: " << (survey.hasAllLosing ? "" : "not settled, at least ")
        << survey.losing.size() << '\n';
    for (const Pair move : survey.losing) {
        out << "    ";
        printMove(move, out);
    }
}

void printReadably(const QString& name, const Solution& solution, std::ostream& out) {
    out << name << ": " << nameOf(solution.verdict) << '\n';
    for (int number = 1; const Pair move : solution.moves) {
        out << "  " << number++ << ". ";
        printMove(move, out);
    }
    if (!solution.stuck.empty()) {
        constexpr std::size_t mostListed = 24;
        out << "  stuck:";
        for (const Point cell :
             std::span(solution.stuck).first(std::min(mostListed, solution.stuck.size()))) {
            out << ' ' << cell.x << ',' << cell.y;
        }
        out << (solution.stuck.size() > mostListed
                    ? u" and %1 more\n"_s.arg(solution.stuck.size() - mostListed)
                    : u"\n"_s);
    }
}

ExitStatus runSolve(const QCommandLineParser& arguments, const Console& console) {
    const Progress::Seconds timeout = timeoutOf(arguments);
    const ImportOptions options = importOptionsFrom(arguments);
    const bool json = arguments.isSet(u"json"_s);
    const QStringList paths = arguments.positionalArguments();
    if (paths.isEmpty()) {
        throw Refusal(u"linkleap-cli solve: name a FILE, or - for standard input."_s);
    }
    ExitStatus status = ExitStatus::Answered;
    for (qsizetype index = 0; index < paths.size() && console.out; ++index) {
        const QString name = displayName(paths[index]);
        const Board board = readBoardArgument(paths[index], options, console);
        if (board.undealtCount() > 0) {
            throw Refusal(
                name +
                u": the board has ? tiles. Give them faces first, with linkleap-cli deal --shape FILE."_s);
        }
        Solution solution;
        std::optional<Survey> survey;
        {
            const Progress progress(console, u"Solving board %1 of %2"_s.arg(index + 1).arg(paths.size()));
            Effort effort(Effort::unlimited, [&] { return progress.elapsed() < timeout; });
            solution = solveBoard(board, effort);
            if (arguments.isSet(u"survey"_s)) {
                survey = surveyBoard(board, solution, effort);
            }
        }
        if (json) {
            writeJsonLine(console.out, asJson(solution, survey));
        } else {
            printReadably(name, solution, console.out);
            if (survey) {
                printSurvey(*survey, console.out);
            }
        }
        console.out.flush(); // the next board may take seconds
        status = solution.verdict == Verdict::Undecided ? ExitStatus::Undecided : status;
    }
    return status;
}

} // namespace

Command solveCommand() {
    return {
        .name = u"solve"_s,
        .usage = u"FILE... [--survey] [--timeout SECONDS] [--json] [OPTION]..."_s,
        .summary = u"Decide whether boards can be won, and how"_s,
        .details =
            u"Answers for each board in turn: winnable, with the moves; unwinnable, only when proved; or\n"
            "undecided. A move names its two tiles as column,row, where they stand when removed.\n"
            "If any board is undecided, the exit status is 3."_s,
        .options =
            boardOptions({{u"survey"_s, u"Also count the solutions, and list the first moves that lose"_s},
                          {u"timeout"_s, u"Time for each board (default 10)"_s, u"SECONDS"_s, u"10"_s},
                          {u"json"_s, u"Write one JSON object a line"_s}}),
        .mostFiles = std::numeric_limits<qsizetype>::max(),
        .run = runSolve};
}

} // namespace linkleap::cli
