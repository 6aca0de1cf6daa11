#include "formats/judge/link_judge.h"

#include "formats/own/board_syntax.h"

#include <array>

namespace linkleap {
namespace {

constexpr bool isPadding(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\x1A'; // the last is DOS's end-of-file mark
}

constexpr bool isNumeral(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isBlankOrComment(std::string_view line) {
    const std::string_view rest(std::ranges::find_if_not(line, isPadding), line.end());
    if (rest.empty() || isNumeral(rest.front())) {
        return rest.empty();
    }
    const std::string_view content = syntax::trimmed(rest);
    return content.empty() || content.starts_with("//");
}

/// Exactly `Count` whole numbers, or nothing.
template <std::size_t Count>
std::optional<std::array<Coord, Count>> numbersOn(std::string_view line) {
    std::array<Coord, Count> numbers{};
    const char* next = line.data();
    const char* const end = next + line.size();
    for (Coord& number : numbers) {
        while (next != end && isPadding(*next)) {
            ++next;
        }
        // Nearly every word is a coordinate in plain digits.
        const char* const first = next;
        for (; next != end && isNumeral(*next) && number <= LinkJudgeReader::maxSide; ++next) {
            number = 10 * number + (*next - '0');
        }
        if (next == first || (next != end && !isPadding(*next))) {
            next = std::find_if(next, end, isPadding);
            const auto parsed = parseInteger({first, next});
            if (!parsed) {
                return std::nullopt;
            }
            number = *parsed;
        }
    }
    return std::all_of(next, end, isPadding) ? std::optional(numbers) : std::nullopt;
}

} // namespace

std::optional<std::string_view> LinkJudgeReader::nextFilledLine() {
    auto line = text_.readLine();
    while (line && isBlankOrComment(*line)) {
        line = text_.readLine();
    }
    return line;
}

bool LinkJudgeReader::nextBoard() {
    while (nextPair()) {
    }
    const auto line = finished_ ? std::nullopt : nextFilledLine();
    if (!line) {
        return false;
    }
    const auto size = numbersOn<2>(*line);
    if (!size) {
        throw text_.error(tr("expected a board's width and height, not %1").arg(excerpt(*line)));
    }
    const auto [width, height] = *size;
    if (width == 0 && height == 0) {
        finished_ = true;
        return false;
    }
    if (std::min(width, height) < 1 || std::max(width, height) > maxSide) {
        throw text_.error(
            filled(tr("a board's width and height are from 1 to %1, not %2"), maxSide, excerpt(*line)));
    }
    terrain_ = Terrain(Rect{{1, 1}, {width, height}}.grown(1));
    for (Coord y = 1; y <= height; ++y) {
        readRow(y);
    }
    inPairs_ = true;
    return true;
}

void LinkJudgeReader::readRow(Coord y) {
    const Rect board = bounds();
    const auto row = text_.readLine();
    if (!row) {
        throw text_.error(filled(tr("the input ends before row %1 of %2"), y, board.height()));
    }
    const std::string_view cells = row->substr(0, row->find_last_not_of(" \t") + 1);
    // Tiles fall at random, so the row is checked without a branch that the processor would have to guess.
    const auto tileIn = [](char symbol) { return static_cast<std::uint8_t>((symbol | ' ') == 'x'); };
    std::uint8_t areAllKnown = 1;
    for (const char symbol : cells) {
        areAllKnown &=
            static_cast<std::uint8_t>(tileIn(symbol) + (symbol == ' ' ? 1 : 0) + (symbol == '.' ? 1 : 0));
    }
    if (areAllKnown == 0) {
        const std::string_view rest = cells.substr(cells.find_first_not_of("Xx ."));
        throw text_.error(filled(tr("row %1 of %2 may hold only X, space and a dot, not %3"), y,
                                 board.height(), rest.front() == '\t' ? tr("a tab") : excerpt(rest)));
    }
    if (std::ssize(cells) > board.width()) {
        throw text_.error(filled(tr("the row has %1 cells, but the board's width is %2"), std::ssize(cells),
                                 board.width()));
    }
    std::ranges::transform(cells, terrain_.row(y).begin() + 1, tileIn);
}

std::optional<Pair> LinkJudgeReader::nextPair() {
    const auto line = inPairs_ ? nextFilledLine() : std::nullopt;
    inPairs_ = false;
    if (!line) {
        return std::nullopt;
    }
    const auto numbers = numbersOn<4>(*line);
    if (!numbers) {
        // "0 0" ends the input even when the last board's own terminator was left out.
        finished_ = numbersOn<2>(*line) == std::array<Coord, 2>{};
        if (finished_) {
            return std::nullopt;
        }
        throw text_.error(tr("expected a pair as x1 y1 x2 y2, or 0 0 0 0, not %1").arg(excerpt(*line)));
    }
    const auto [x1, y1, x2, y2] = *numbers;
    const Pair pair{{x1, y1}, {x2, y2}};
    if (pair == Pair{}) {
        return std::nullopt;
    }
    requireTile(pair.first);
    requireTile(pair.second);
    if (pair.first == pair.second) {
        throw text_.error(filled(tr("the pair names the tile %1,%2 twice"), x1, y1));
    }
    inPairs_ = true;
    return pair;
}

void LinkJudgeReader::requireTile(Point cell) const {
    if (const Rect board = bounds(); !board.contains(cell)) {
        throw text_.error(
            filled(tr("%1,%2 is outside the %3x%4 board"), cell.x, cell.y, board.width(), board.height()));
    }
    if (terrain_.isOpen(cell)) {
        throw text_.error(filled(tr("there is no tile at %1,%2"), cell.x, cell.y));
    }
}

} // namespace linkleap
