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

/// Through Qt's JSON, writing the moves would take longer than finding them does for most boards.
void appendJsonMoves(std::string& text, const std::vector<Pair>& moves) {
    text += '[';
    for (const auto& [first, second] : moves) {
        text += text.back() == '[' ? "[" : ",[";
        for (const Coord number : {first.x, first.y, second.x, second.y}) {
            text.append(std::to_string(number)).push_back(',');
        }
        text.back() = ']';
    }
    text += ']';
}

std::string asJson(const Solution& solution, const std::optional<Survey>& survey) {
    std::string text = "{";
    if (survey) {
        text += R"("losing":)";
        if (survey->hasAllLosing) {
            appendJsonMoves(text, survey->losing);
        } else {
            text += "null";
        }
        text += ',';
    }
    if (solution.verdict == Verdict::Winnable) {
        text += R"("moves":)";
        appendJsonMoves(text, solution.moves);
        text += ',';
    }
    if (survey) {
        const SolutionCount& count = survey->solutions;
        text.append(R"("solutions":)")
            .append(count.isExact ? std::to_string(count.found) : "null")
            .append(",");
    }
    return text.append(R"("verdict":")").append(nameOf(solution.verdict)).append("\"}\n");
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

Verdict answerFor(const Board& board, const QString& name, const QCommandLineParser& arguments,
                  const Console& console) {
    const Progress::Seconds timeout = timeoutOf(arguments);
    Solution solution;
    std::optional<Survey> survey;
    {
        const Progress progress(console, u"Solving "_s + name);
        Effort effort(Effort::unlimited, [&] { return progress.elapsed() < timeout; });
        solution = solveBoard(board, effort);
        if (arguments.isSet(u"survey"_s)) {
            survey = board.undealtCount() > 0 ? Survey() : surveyBoard(board, solution, effort);
        }
    }
    if (arguments.isSet(u"json"_s)) {
        console.out << asJson(solution, survey);
    } else {
        printReadably(name, solution, console.out);
        if (survey) {
            printSurvey(*survey, console.out);
        }
    }
    console.out.flush(); // the next board may take seconds
    return solution.verdict;
}

ExitStatus runSolve(const QCommandLineParser& arguments, const Console& console) {
    timeoutOf(arguments); // a bad one is refused before any file is read
    const ImportOptions options = importOptionsFrom(arguments);
    const QStringList paths = arguments.positionalArguments();
    if (paths.isEmpty()) {
        throw Refusal(u"linkleap-cli solve: name a FILE, or - for standard input."_s);
    }
    ExitStatus status = ExitStatus::Answered;
    for (auto path = paths.begin(); path != paths.end() && console.out; ++path) {
        const auto [pack, isPack] = readBoardsArgument(*path, options, console);
        if (!isPack && pack.levels.front().board.undealtCount() > 0) {
            throw Refusal(
                displayName(*path) +
                u": the board has ? tiles. Give them faces first, with linkleap-cli deal --shape FILE."_s);
        }
        for (std::size_t level = 0; level < pack.levels.size() && console.out; ++level) {
            const QString name = displayName(*path) + (isPack ? u", level %1"_s.arg(level + 1) : QString());
            if (answerFor(pack.levels[level].board, name, arguments, console) == Verdict::Undecided) {
                status = ExitStatus::Undecided;
            }
        }
    }
    return status;
}

} // namespace

Command solveCommand() {
    return {.name = u"solve"_s,
            .usage = u"FILE... [--survey] [--timeout SECONDS] [--json] [OPTION]..."_s,
            .summary = u"Decide whether boards can be won, and how"_s,
            .details = u"Answers for each board, or level of a pack: winnable, with the moves; unwinnable, "
                       u"with proof; or\n"
                       "undecided. A move names its two tiles as column,row, where they stand when removed.\n"
                       "If any board is undecided, the exit status is 3."_s,
            .options = boardOptions(
                {{u"survey"_s, u"Also count the solutions, and list the first moves that lose"_s},
                 {u"timeout"_s, u"Time for each board (default 10)"_s, u"SECONDS"_s, u"10"_s},
                 {u"json"_s, u"Write one JSON object a line"_s}}),
            .mostFiles = std::numeric_limits<qsizetype>::max(),
            .run = runSolve};
}

} // namespace linkleap::cli
