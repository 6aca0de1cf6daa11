#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/scene_options.h"
#include "formats/text/tour_text.h"
#include "knight/piece_editing.h"

#include <array>
#include <charconv>
using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

/// A tour may have four million squares, which is too many for Qt's JSON and slow for a stream's formatting.
void writeTourSquares(std::ostream& out, const std::vector<Point>& path, std::string_view between) {
    constexpr std::size_t fullBuffer = 1 << 16;
    std::string text;
    const auto append = [&text](Coord number) {
        std::array<char, 20> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    for (const Point& square : path) {
        text.append(&square == path.data() ? std::string_view() : between);
        append(square.x);
        text.push_back(',');
        append(square.y);
        if (text.size() >= fullBuffer || &square == &path.back()) {
            out << text;
            text.clear();
        }
    }
}

ExitStatus writeTour(const TourAnswer& answer, bool json, bool asInChess, std::ostream& out) {
    if (answer.verdict == TourVerdict::Undecided) {
        out << (json ? R"({"verdict":"undecided"})" : "Undecided: no tour was found, and none was ruled out.")
            << '\n';
        return ExitStatus::Undecided;
    }
    if (answer.verdict == TourVerdict::Tour) {
        out << (json ? uR"({"verdict":"tour","path":[[)"_s
                     : u"Squares: %1\nTour: "_s.arg(answer.path.size()));
        writeTourSquares(out, answer.path, json ? "],[" : " -> ");
        out << (json ? "]]}\n" : "\n");
        return ExitStatus::Answered;
    }
    const QString reason = describe(answer.obstacle, asInChess);
    if (json) {
        writeJsonLine(out, {{u"verdict"_s, u"none"_s}, {u"reason"_s, reason}});
    } else {
        out << "No tour. " << reason << '\n';
    }
    return ExitStatus::Answered;
}

ExitStatus writeTourCount(const RouteCount& count, bool json, const Console& console) {
    const bool isExact = count.kind == RouteCount::Kind::Exact;
    if (json) {
        writeJsonLine(console.out,
                      isExact ? QJsonObject{{u"tours"_s, qint64{count.routes}}}
                              : QJsonObject{{u"tours"_s, QJsonValue()}, {u"verdict"_s, u"undecided"_s}});
    } else {
        console.out << "Tours: " << (isExact ? QString::number(count.routes) : u"undecided"_s) << '\n';
    }
    if (count.kind == RouteCount::Kind::TooMany) {
        console.err << "linkleap-cli tour: undecided: there are more than 2^63 - 1 tours\n";
    } else if (!isExact) {
        console.err << "linkleap-cli tour: undecided: counting needs at most " << mostCountedSquares
                    << " open squares, and past about 40 more time than --timeout gives by default\n";
    }
    return isExact ? ExitStatus::Answered : ExitStatus::Undecided;
}

ExitStatus runTour(const QCommandLineParser& arguments, const Console& console) {
    requireOptions(arguments, {u"piece"_s, u"board"_s});
    const Scene scene = sceneFrom(arguments, console, DefaultStart::AnyOpen);
    const bool counts = arguments.isSet(u"count"_s);
    const bool json = arguments.isSet(u"json"_s);
    TourQuestion question{scene.piece, scene.terrain(), {}, arguments.isSet(u"closed"_s)};
    if (arguments.isSet(u"from"_s)) {
        question.begun = {scene.start};
    }
    // The knight on an empty board is promised an answer, however slow or busy the machine is.
    const bool isPromised = scene.piece == leaper({1, 2}) && scene.blocked.empty() && scene.wrap == Wrap{} &&
                            question.begun.empty() && !counts && !arguments.isSet(u"timeout"_s);
    const Progress::Seconds timeout = isPromised ? Progress::Seconds::max() : timeoutOf(arguments);
    std::optional<Progress> progress(std::in_place, console,
                                     counts ? u"Counting tours"_s : u"Looking for a tour"_s);
    Effort effort(Effort::unlimited, [&] { return progress->elapsed() < timeout; });
    if (counts) {
        const RouteCount count = countTours(question, effort);
        progress.reset();
        return writeTourCount(count, json, console);
    }
    const TourAnswer answer = findTour(question, effort);
    progress.reset();
    return writeTour(answer, json, scene.chessAxes, console.out);
}

} // namespace

Command tourCommand() {
    return {
        .name = u"tour"_s,
        .usage = u"--piece P --board WxH [--from X,Y] [--closed] [--count] [OPTION]..."_s,
        .summary = u"Find or count the tours that land once on every open square"_s,
        .details =
            u"Answers with a tour; or that there is none, only when proved, and why; or undecided, with\n"
            "exit status 3. Squares already visited block nothing.\n\n"_s +
            pieceHelp(),
        .options = sceneOptions(
            {{u"from"_s, u"The start. Any square by default"_s, u"X,Y"_s},
             {u"closed"_s, u"End one move from the start"_s},
             {u"count"_s, u"Count the tours. A closed one counts once, whatever its start and direction"_s},
             {u"timeout"_s, u"Time for the search (default 10)"_s, u"SECONDS"_s, u"10"_s}},
            u"A board from 1,1 to W,H, at most 2000x2000"_s),
        .run = runTour};
}

} // namespace linkleap::cli
