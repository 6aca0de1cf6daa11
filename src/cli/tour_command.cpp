#include "cli/board_options.h"
#include "cli/commands.h"
#include "cli/installed_memory.h"
#include "cli/progress.h"
#include "cli/scene_options.h"
#include "formats/import/matrix_import.h"
#include "formats/text/knight_text.h"
#include "formats/text/tour_text.h"
#include "knight/piece_editing.h"
#include "solver/tours/tour_counting.h"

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

/// --memory, in bytes.
std::size_t countingRoomOf(const QCommandLineParser& arguments) {
    constexpr std::uint64_t usualRoom = std::uint64_t{4000} << 20;
    return arguments.isSet(u"memory"_s)
               ? static_cast<std::size_t>(integerOption(arguments, u"memory"_s, 1, 1 << 24)) << 20
               : std::min(usualRoom, installedMemory() / 2);
}

ExitStatus writeTourCount(const TourCount& count, std::size_t room, bool json, const Console& console) {
    if (count.kind == TourCount::Kind::Exact) {
        const char* quote = count.tours.asInt64() ? "" : "\"";
        if (json) {
            console.out << R"({"tours":)" << quote << count.tours.digits() << quote << "}\n";
        } else {
            console.out << "Tours: " << count.tours.digits() << '\n';
        }
        return ExitStatus::Answered;
    }
    console.out << (json ? R"({"tours":null,"verdict":"undecided"})" : "Tours: undecided") << '\n';
    console.err << "linkleap-cli tour: undecided: ";
    if (count.kind == TourCount::Kind::OutOfTime) {
        console.err << "the count needs more time. Give it with --timeout SECONDS.\n";
    } else if (count.kind == TourCount::Kind::OutOfMemory) {
        console.err << "the count needs more than " << (room >> 20) << " MB. Allow more with --memory MB.\n";
    } else {
        console.err << "the board is too large to count, or too wide for moves of this length.\n";
    }
    return ExitStatus::Undecided;
}

void refuseTogether(const QCommandLineParser& arguments, const QString& option, const QStringList& others) {
    for (const QString& other : others) {
        if (arguments.isSet(option) && arguments.isSet(other)) {
            throw Refusal(u"--%1: it cannot be used with --%2. See --help."_s.arg(other, option));
        }
    }
}

TourMatrix readMatrixOption(const QCommandLineParser& arguments, const Console& console) {
    const QString path = arguments.value(u"check"_s);
    const Board grid = readBoardArgument(path, matrixOptions(importOptionsFrom(arguments)), console);
    TourMatrix matrix;
    try {
        matrix = tourMatrixOf(grid);
    } catch (const InputError& error) {
        throw Refusal(error.describe(displayName(path)));
    }
    const QString size = arguments.value(u"board"_s);
    if (arguments.isSet(u"board"_s) && readOption(u"board"_s, size, readBoardSize) != matrix.size) {
        throw badOption(u"board"_s, size, u"the matrix is "_s + boardSizeText(matrix.size));
    }
    return matrix;
}

QJsonObject jsonOfCheck(const WholeTour& tour, int firstNumber) {
    if (tour.isBroken()) {
        return {{u"verdict"_s, u"broken"_s}, {u"step"_s, tour.badSteps().front() + firstNumber}};
    }
    std::vector<std::int64_t> rows = tour.sums().rows;
    std::ranges::reverse(rows);
    return {{u"verdict"_s, u"tour"_s},
            {u"closed"_s, tour.closes()},
            {u"symmetric"_s, tour.isSymmetric()},
            {u"magic"_s, tour.isMagic()},
            {u"rowSums"_s, jsonNumbers(rows)},
            {u"columnSums"_s, jsonNumbers(tour.sums().columns)}};
}

ExitStatus checkTour(const QCommandLineParser& arguments, const Console& console) {
    requireOptions(arguments, {u"piece"_s});
    const QString pieceText = arguments.value(u"piece"_s);
    const Piece piece = readOption(u"piece"_s, pieceText, readPiece);
    const Wrap wrap =
        arguments.isSet(u"wrap"_s) ? readOption(u"wrap"_s, arguments.value(u"wrap"_s), readWrap) : Wrap{};
    const TourMatrix matrix = readMatrixOption(arguments, console);
    for (const QString& note : notesOnPiece(pieceText)) {
        console.err << "--piece: note: " << note << '\n';
    }
    const WholeTour tour(piece, matrix.terrain(wrap), matrix.path);
    if (arguments.isSet(u"json"_s)) {
        writeJsonLine(console.out, jsonOfCheck(tour, matrix.firstNumber));
    } else if (tour.isBroken()) {
        console.out << "Not a tour. " << describeBadSteps(tour, matrix.firstNumber, false) << '\n';
    } else {
        console.out << (tour.closes() ? "A closed tour of " : "An open tour of ")
                    << boardSizeText(matrix.size)
                    << (tour.isSymmetric() ? ": symmetric, " : ": not symmetric, ")
                    << (tour.isMagic() ? "magic.\n" : "not magic.\n") << describeTraits(tour) << '\n';
    }
    return ExitStatus::Answered;
}

ExitStatus runTour(const QCommandLineParser& arguments, const Console& console) {
    refuseTogether(
        arguments, u"check"_s,
        {u"from"_s, u"closed"_s, u"symmetric"_s, u"count"_s, u"matrix"_s, u"block"_s, u"fen"_s, u"seed"_s});
    refuseTogether(arguments, u"count"_s, {u"symmetric"_s, u"matrix"_s, u"seed"_s});
    refuseTogether(arguments, u"matrix"_s, {u"json"_s});
    if (arguments.isSet(u"check"_s)) {
        return checkTour(arguments, console);
    }
    requireOptions(arguments, {u"piece"_s, u"board"_s});
    const Scene scene = sceneFrom(arguments, console, DefaultStart::AnyOpen);
    const bool counts = arguments.isSet(u"count"_s);
    const bool isSymmetric = arguments.isSet(u"symmetric"_s);
    const bool json = arguments.isSet(u"json"_s);
    const std::size_t room = counts ? countingRoomOf(arguments) : 0;
    TourQuestion question{scene.piece, scene.terrain(), {}, arguments.isSet(u"closed"_s)};
    if (arguments.isSet(u"from"_s)) {
        question.begun = {scene.start};
    }
    if (arguments.isSet(u"seed"_s)) {
        question.variation =
            integerOption(arguments, u"seed"_s, 0, std::numeric_limits<std::uint32_t>::max());
    }
    // The knight on an empty board is promised an answer, however slow or busy the machine is.
    const bool isPromised = scene.piece == leaper({1, 2}) && scene.blocked.empty() && scene.wrap == Wrap{} &&
                            question.begun.empty() && !counts && !isSymmetric && question.variation == 0 &&
                            !arguments.isSet(u"timeout"_s);
    const Progress::Seconds timeout = isPromised ? Progress::Seconds::max() : timeoutOf(arguments);
    std::optional<Progress> progress(std::in_place, console,
                                     counts ? u"Counting tours"_s : u"Looking for a tour"_s);
    Effort effort(Effort::unlimited, [&] { return progress->elapsed() < timeout; });
    if (counts) {
        const TourCount count = countTours(question, room, effort);
        progress.reset();
        return writeTourCount(count, room, json, console);
    }
    TourAnswer answer = isSymmetric ? findSymmetricTour(question, effort) : findTour(question, effort);
    progress.reset();
    if (answer.verdict == TourVerdict::Tour && arguments.isSet(u"matrix"_s)) {
        console.out << writeMatrix(TourTrail(scene.squares(), std::move(answer.path)),
                                   MatrixSpacing::Aligned);
        return ExitStatus::Answered;
    }
    return writeTour(answer, json, scene.chessAxes, console.out);
}

} // namespace

Command tourCommand() {
    return {
        .name = u"tour"_s,
        .usage = u"--piece P --board WxH [--from X,Y] [--closed] [--count] [OPTION]...\n"
                 "   or: linkleap-cli tour --piece P --check FILE [OPTION]..."_s,
        .summary = u"Find, count or check the tours that land once on every open square"_s,
        .details =
            u"Answers with a tour; or that there is none, only when proved, and why; or undecided, with\n"
            "exit status 3. Squares already visited block nothing.\n"
            "A matrix has the number of each square, from 0 or 1, with the top row first and . or # for a\n"
            "blocked square. It is read as any grid is, by the options from --encoding on.\n\n"_s +
            pieceHelp(),
        .options = boardOptions(sceneOptions(
            {{u"from"_s, u"The start. Any square by default"_s, u"X,Y"_s},
             {u"closed"_s, u"End one move from the start"_s},
             {u"symmetric"_s, u"Find a closed tour that a half turn of the board leaves as it is"_s},
             {u"seed"_s, u"Find another tour, by its number"_s, u"N"_s},
             {u"matrix"_s, u"Write the tour as a matrix"_s},
             {u"check"_s, u"Say whether a matrix is a tour, and if it is closed, symmetric or magic"_s,
              u"FILE"_s},
             {u"count"_s, u"Count the tours. A closed one counts once, whatever its start and direction"_s},
             {u"memory"_s, u"Memory for a count (default 4000, or half of the machine's if that is less)"_s,
              u"MB"_s},
             {u"timeout"_s, u"Time for the search (default 10)"_s, u"SECONDS"_s, u"10"_s}},
            u"A board from 1,1 to W,H, at most 2000x2000"_s)),
        .run = runTour};
}

} // namespace linkleap::cli
