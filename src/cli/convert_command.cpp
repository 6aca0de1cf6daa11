#include "cli/board_options.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "formats/own/board_file.h"
#include "formats/own/board_marks.h"
#include "formats/page/page_file.h"
#include "formats/text/knight_text.h"
#include "formats/text/rule_names.h"
#include "linkup/solve/winnability.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

QJsonArray jsonLabels(const auto& labels) {
    QJsonArray texts;
    for (const std::string& label : labels) {
        texts.append(QString::fromStdString(label));
    }
    return texts;
}

QJsonArray jsonLines(const auto& lines) {
    QJsonArray all;
    for (const auto& line : lines) {
        all.append(jsonLabels(line));
    }
    return all;
}

QJsonArray jsonCells(const std::vector<Point>& cells) {
    QJsonArray all;
    for (const Point cell : cells) {
        all.append(jsonNumbers({cell.x, cell.y}));
    }
    return all;
}

/// Each as x1, y1, x2, y2.
QJsonArray jsonMoves(const std::vector<Pair>& moves) {
    QJsonArray list;
    for (const auto& [first, second] : moves) {
        list.append(jsonNumbers({first.x, first.y, second.x, second.y}));
    }
    return list;
}

QJsonObject jsonBoard(const Board& board, const Solution& solution) {
    QJsonArray grid;
    std::vector<std::int64_t> row;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        row.push_back(cell.hasFace() ? cell.look() + 1 : cell.isEmpty() ? 0 : cell.isWall() ? -1 : -2);
        if (at.x == board.width()) {
            grid.append(jsonNumbers(std::exchange(row, {})));
        }
    }
    const auto marked = syntax::MarkedCells::of(board);
    QJsonObject locks;
    for (const auto& [key, cells] : marked.locks) {
        locks.insert(QString::fromStdString(key), jsonCells(cells));
    }
    const Rules& rules = board.rules;
    return {{u"name"_s, QString::fromStdString(board.name)},
            {u"segments"_s, rules.segments == Rules::anySegments ? QJsonValue(segmentsName(rules.segments))
                                                                 : rules.segments},
            {u"border"_s, borderName(rules.border)},
            {u"gravity"_s, gravityName(rules.gravity)},
            {u"link"_s, linkName(rules.link)},
            {u"labels"_s, jsonLabels(board.labels())},
            {u"matches"_s, jsonLines(board.matches())},
            {u"pairs"_s, jsonLines(board.pairs())},
            {u"ice"_s, jsonCells(marked.ice)},
            {u"locks"_s, locks},
            {u"hidden"_s, jsonCells(board.hidesAll ? board.tiles() : marked.hidden)},
            {u"grid"_s, grid},
            {u"moves"_s, solution.verdict == Verdict::Winnable ? jsonMoves(solution.moves) : QJsonValue()}};
}

ExitStatus writeAsJson(const Pack& pack, const Console& console) {
    ExitStatus status = ExitStatus::Answered;
    for (const Level& level : pack.levels) {
        Effort effort(10 * Effort::oneSecond);
        const bool isDealt = level.board.undealtCount() == 0;
        const Solution solution =
            isDealt ? withProgress(console, u"Solving"_s, [&] { return solveBoard(level.board, effort); })
                    : Solution();
        writeJsonLine(console.out, jsonBoard(level.board, solution));
        status = isDealt && solution.verdict == Verdict::Undecided ? ExitStatus::Undecided : status;
    }
    return status;
}

void writeAsPage(const QString& path, const BoardsArgument& read, const Console& console) {
    try {
        const QByteArray page = withProgress(console, u"Proving"_s, [&] {
            return read.isPack ? writePage(read.pack) : writePage(read.pack.levels.front().board);
        });
        console.out << page.toStdString();
    } catch (const InputError& error) {
        throw Refusal(error.describe(displayName(path)));
    }
}

ExitStatus runConvert(const QCommandLineParser& arguments, const Console& console) {
    if (arguments.positionalArguments().isEmpty()) {
        throw Refusal(u"linkleap-cli convert: give a FILE, or - for standard input."_s);
    }
    const QString path = arguments.positionalArguments().constFirst();
    const QString form = arguments.value(u"to"_s).toLower();
    if (form == u"json") {
        return writeAsJson(readBoardsArgument(path, importOptionsFrom(arguments), console).pack, console);
    }
    if (form == u"html") {
        writeAsPage(path, readBoardsArgument(path, importOptionsFrom(arguments), console), console);
        return ExitStatus::Answered;
    }
    if (form != u"linkup") {
        throw badOption(u"to"_s, arguments.value(u"to"_s), u"expected linkup, json or html"_s);
    }
    console.out << writeBoard(readBoardArgument(path, importOptionsFrom(arguments), console)).toStdString();
    return ExitStatus::Answered;
}

} // namespace

Command convertCommand() {
    return {
        .name = u"convert"_s,
        .usage = u"FILE [OPTION]..."_s,
        .summary = u"Write any readable board in the standard form"_s,
        .details = u"Reads a .linkup file, a share code, a KMahjongg layout, the first board of a POJ 1101\n"
                   "input, rows of numbers in brackets, a workbook, or a grid as typed or saved as CSV, and\n"
                   "writes a .linkup file to standard output. Each guess is noted on standard error, and\n"
                   "the options override it."_s,
        .options =
            boardOptions({{u"to"_s, u"linkup (default), json (a line a board) or html (a page that plays)"_s,
                           u"FORM"_s, u"linkup"_s}}),
        .mostFiles = 1,
        .run = runConvert};
}

} // namespace linkleap::cli
