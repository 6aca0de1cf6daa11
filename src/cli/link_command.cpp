#include "cli/commands.h"
#include "formats/link_judge.h"
#include "solver/search.h"

#include <ostream>

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

void answerBoards(std::istream& input, std::ostream& out) {
    LinkJudgeReader reader(input);
    for (std::int64_t board = 1; out && reader.nextBoard(); ++board) {
        out << "Board #" << board << ":\n";
        for (std::int64_t number = 1; const auto pair = reader.nextPair(); ++number) {
            const auto link = findRoute(Piece::rook(), reader.terrain(), pair->first, pair->second).route;
            out << "Pair " << number << ": "
                << (link ? std::to_string(link->moveCount()) + " segments.\n" : "impossible.\n");
        }
        out << '\n';
    }
}

ExitStatus run(const QCommandLineParser& arguments, const Console& console) {
    withInput(arguments.positionalArguments().value(0, u"-"_s), console,
              [&](std::istream& input) { answerBoards(input, console.out); });
    return ExitStatus::Answered;
}

} // namespace

Command linkCommand() {
    return {.name = u"link"_s,
            .usage = u"[FILE]"_s,
            .summary = u"Count the fewest segments between tiles (POJ 1101)"_s,
            .details =
                u"Counts the fewest segments that link each pair of tiles. A link may leave the board.\n\n"
                "Input: a line \"w h\", then h rows of X (a tile) and space or dot (empty), then pairs\n"
                "\"x1 y1 x2 y2\" until \"0 0 0 0\". More boards may follow, until \"0 0\". The top left\n"
                "cell is 1 1, and a board is at most 2000 x 2000. Without FILE, reads standard input."_s,
            .options = {},
            .mostFiles = 1,
            .run = run};
}

} // namespace linkleap::cli
