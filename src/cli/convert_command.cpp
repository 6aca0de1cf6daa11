#include "cli/board_options.h"
#include "cli/commands.h"
#include "formats/own/board_file.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

ExitStatus runConvert(const QCommandLineParser& arguments, const Console& console) {
    if (arguments.positionalArguments().isEmpty()) {
        throw Refusal(u"linkleap-cli convert: give a FILE, or - for standard input."_s);
    }
    const Board board = readBoardArgument(arguments.positionalArguments().constFirst(),
                                          importOptionsFrom(arguments), console);
    console.out << writeBoard(board).toStdString();
    return ExitStatus::Answered;
}

} // namespace

Command convertCommand() {
    return {.name = u"convert"_s,
            .usage = u"FILE [OPTION]..."_s,
            .summary = u"Write any readable board in the standard form"_s,
            .details =
                u"Reads a .linkup file, a share code, a KMahjongg layout, the first board of a POJ 1101\n"
                "input, rows of numbers in brackets, or a grid as typed or as a spreadsheet saves it, and\n"
                "writes a .linkup file to standard output. Each guess is noted on standard error, and\n"
                "the options override it."_s,
            .options = boardOptions({}),
            .mostFiles = 1,
            .run = runConvert};
}

} // namespace linkleap::cli
