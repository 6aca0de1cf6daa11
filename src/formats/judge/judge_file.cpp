#include "formats/judge/judge_file.h"

#include "formats/import/board_import.h"
#include "formats/judge/link_judge.h"
#include "linkup/rules/link.h"

#include <QRegularExpression>

#include <sstream>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

using namespace syntax;

bool startsWithSize(std::string_view text) {
    static const QRegularExpression twoNumbers(uR"(^\+?\d+[ \t]+\+?\d+$)"_s);
    const auto first = Lines(text).nextFilled();
    return first && twoNumbers.match(toQString(trimmed(first->text))).hasMatch();
}

/// The first line with anything on it after the first line.
std::string_view secondLine(std::string_view text) {
    Lines lines(text);
    lines.nextFilled();
    return trimmed(lines.nextFilled().value_or(Line{}).text);
}

bool isRow(std::string_view line) {
    return !line.empty() && line.find_first_not_of("Xx. ") == std::string_view::npos;
}

/// Nothing if the input ends at once, with 0 0. Throws an InputError.
std::optional<JudgeBoard> firstBoard(std::string_view text) {
    std::istringstream stream{std::string(text)};
    LinkJudgeReader reader(stream);
    return reader.nextBoard() ? std::optional(JudgeBoard{reader.terrain(), {}}) : std::nullopt;
}

bool readsAsGrid(std::string_view text) {
    try {
        importGrid(text, {});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::optional<Board> JudgeBoard::toBoard() const {
    const Rect cells = bounds();
    if (std::max(cells.width(), cells.height()) > Board::maxSide) {
        return std::nullopt;
    }
    Board board(static_cast<int>(cells.width()), static_cast<int>(cells.height()));
    for (const Point cell : cells) {
        board.set(cell, terrain.isOpen(cell) ? Cell() : Cell::undealt());
    }
    return board;
}

BoardFile importJudgeBoard(std::string_view text) {
    const auto first = firstBoard(text);
    auto board = first->toBoard();
    if (!board) {
        throw InputError(Lines(text).nextFilled()->number,
                         filled(FileText::tr("the board is %1x%2, and a board is at most %3x%3"),
                                first->bounds().width(), first->bounds().height(), Board::maxSide));
    }
    return {std::move(*board), Format::LinkJudge};
}

bool isJudgeInput(std::string_view text) {
    // Two numbers above blank lines are a grid's first row, unless the terminator follows.
    if (!startsWithSize(text) || !(isRow(secondLine(text)) || secondLine(text) == "0 0 0 0")) {
        return false;
    }
    try {
        return firstBoard(text).has_value();
    } catch (const InputError&) {
        return !readsAsGrid(text); // if it is neither, this format's reader names the fault best
    }
}

std::vector<JudgeBoard> readJudgeInput(std::string_view text) {
    std::istringstream stream{std::string(text)};
    LinkJudgeReader reader(stream);
    std::vector<JudgeBoard> boards;
    for (std::size_t cells = 0; reader.nextBoard();) {
        cells += reader.bounds().area();
        if (boards.size() == mostJudgeBoards || cells > mostJudgeCells) {
            throw InputError(0, filled(FileText::tr("the input has more than %1 boards or %2 million cells; "
                                                    "linkleap-cli link answers one of any length"),
                                       mostJudgeBoards, mostJudgeCells / 1'000'000));
        }
        boards.push_back({reader.terrain(), {}});
        while (const auto pair = reader.nextPair()) {
            boards.back().pairs.push_back(*pair);
        }
    }
    if (boards.empty()) {
        throw InputError(0, FileText::tr("there is no board: it has no rows"));
    }
    return boards;
}

QByteArray writeJudgeInput(std::span<const JudgeBoard> boards) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    for (const JudgeBoard& board : boards) {
        const Rect cells = board.bounds();
        text << cells.width() << ' ' << cells.height() << '\n';
        for (const Point cell : cells) {
            text << (board.terrain.isOpen(cell) ? ' ' : 'X') << (cell.x == cells.max.x ? "\n" : "");
        }
        for (const auto& [first, second] : board.pairs) {
            text << first.x << ' ' << first.y << ' ' << second.x << ' ' << second.y << '\n';
        }
        text << "0 0 0 0\n";
    }
    text << "0 0\n";
    return QByteArray::fromStdString(text.str());
}

QByteArray writeJudgeInput(const Board& board, const std::vector<Pair>& pairs) {
    Board open = board;
    open.rules.border = Border::Open;
    return writeJudgeInput(std::vector<JudgeBoard>{{linkTerrain(open), pairs}});
}

} // namespace linkleap
