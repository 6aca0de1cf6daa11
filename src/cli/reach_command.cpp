#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/scene_options.h"
#include "solver/routes/counting.h"

#include <iomanip>
using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

/// No route on the largest board is longer.
constexpr std::int64_t deepest = widestKnightBoard * widestKnightBoard;

void writeTable(std::ostream& out, const std::vector<std::int64_t>& layers) {
    out << "  Moves  New squares        Total\n";
    std::int64_t total = 0;
    for (std::size_t moves = 0; moves < layers.size() && out; ++moves) {
        total += layers[moves];
        out << std::setw(7) << moves << std::setw(13) << layers[moves] << std::setw(13) << total << '\n';
    }
}

ExitStatus runReach(const QCommandLineParser& arguments, const Console& console) {
    requireOptions(arguments, {u"piece"_s, u"depth"_s});
    const Scene scene = sceneFrom(arguments, console);
    const std::int64_t depth = integerOption(arguments, u"depth"_s, 0, deepest);
    const std::vector<std::int64_t> layers = withProgress(console, u"Counting squares"_s, [&] {
        return countLayers(scene.piece, scene.terrain(), scene.start, depth);
    });
    const bool decided = std::ssize(layers) > depth;
    if (arguments.isSet(u"json"_s)) {
        QJsonObject answer{{u"layers"_s, jsonNumbers(layers)}};
        if (!decided) {
            answer.insert(u"reason"_s, u"undecided"_s);
        }
        writeJsonLine(console.out, answer);
    } else {
        writeTable(console.out, layers);
    }
    if (!decided) {
        console.err << "linkleap-cli reach: undecided past depth " << layers.size() - 1
                    << ": the search of the endless board reached its size limit\n";
    }
    return decided ? ExitStatus::Answered : ExitStatus::Undecided;
}

} // namespace

Command reachCommand() {
    return {
        .name = u"reach"_s,
        .usage = u"--piece P --depth N [--from X,Y] [--board WxH] [--wrap AXES] [--block X,Y]... [--json]"_s,
        .summary = u"Count the squares that a piece first reaches at each move"_s,
        .details = u"Counts the squares first reached by 0, 1, ... N moves.\n\n"_s + pieceHelp(),
        .options = sceneOptions({{u"depth"_s, u"The number of moves"_s, u"N"_s},
                                 {u"from"_s, u"The start: 0,0 by default, or 1,1 on a board"_s, u"X,Y"_s}}),
        .run = runReach};
}

} // namespace linkleap::cli
