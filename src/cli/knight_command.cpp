#include "cli/commands.h"
#include "cli/scene_options.h"
#include "formats/judge/knight_judge.h"
#include "solver/plane/open_plane.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

// The judge's board is empty and endless, and it asks for no order of moves, so this goes straight to the
// part of findRoute that answers that.
void answerCase(KnightCase asked, bool json, std::ostream& out) {
    Uses uses;
    const Estimate answer =
        OpenPlane(std::move(asked.moves)).solve(asked.to - asked.from, json ? &uses : nullptr);
    if (!json) { // a stream is slow to format a number
        out << (answer.possible() ? std::to_string(answer.moves) + '\n' : "IMPOSSIBLE\n");
    } else if (answer.possible()) {
        writeJsonLine(out, {{u"moves"_s, qint64{answer.moves}}, {u"uses"_s, jsonNumbers(uses)}});
    } else {
        writeJsonLine(out, {{u"moves"_s, QJsonValue()}, {u"reason"_s, reasonWord(answer.obstacle)}});
    }
}

ExitStatus runKnight(const QCommandLineParser& arguments, const Console& console) {
    const bool json = arguments.isSet(u"json"_s);
    withInput(arguments.positionalArguments().value(0, u"-"_s), console, [&](std::istream& input) {
        KnightJudgeReader reader(input);
        for (auto next = reader.nextCase(); next && console.out; next = reader.nextCase()) {
            answerCase(std::move(*next), json, console.out);
        }
    });
    return ExitStatus::Answered;
}

} // namespace

Command knightCommand() {
    return {.name = u"knight"_s,
            .usage = u"[FILE] [--json]"_s,
            .summary = u"Count the fewest leaps on an endless board (POJ 3985)"_s,
            .details =
                u"Writes the fewest moves for each case, or IMPOSSIBLE. The answer is always exact.\n\n"
                "Input: the number of cases; for each, \"fx fy tx ty\", the number of moves, and each\n"
                "move \"mx my\". Coordinates go up to 10^15, and a case has up to 64 moves, each part\n"
                "from -30 to 30. Without FILE, reads standard input."_s,
            .options = {{u"json"_s, u"Also say how often each move is made, or why there is no route"_s}},
            .mostFiles = 1,
            .run = runKnight};
}

} // namespace linkleap::cli
