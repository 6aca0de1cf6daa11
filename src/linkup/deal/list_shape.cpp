#include "linkup/deal/list_shape.h"

#include "linkup/solve/winnability.h"

#include <cmath>

namespace linkleap {
namespace {

/// Rows of this width, the last of them short at both ends.
Board rowsOfWidth(int tiles, int width) {
    Board shape(width, (tiles + width - 1) / width, Cell::undealt());
    const int spare = width * shape.height() - tiles;
    for (int gap = 0; gap < spare; ++gap) {
        shape.set({gap % 2 == 0 ? width - gap / 2 : 1 + gap / 2, shape.height()}, {});
    }
    return shape;
}

/// Lays tiles two at a time, one move of the piece apart, as a game played backward would. Nothing if the
/// board has no room for all.
std::optional<Board> pairsOneMoveApart(int pairs, const Rules& rules, int width, int height) {
    Board shape(width, height);
    shape.rules = rules;
    for (const Point cell : shape.bounds()) {
        for (const Move& move : rules.link.onBoard().moves) {
            const Point other = cell + move.landing();
            if (pairs > 0 && shape.at(cell).isEmpty() && shape.bounds().contains(other) &&
                shape.at(other).isEmpty()) {
                shape.set(cell, Cell::undealt());
                shape.set(other, Cell::undealt());
                --pairs;
            }
        }
    }
    return pairs == 0 ? std::optional(shape) : std::nullopt;
}

} // namespace

Board shapeForPairs(int pairs) {
    const int tiles = 2 * pairs;
    const int square = static_cast<int>(std::sqrt(tiles));
    for (int height = square; 5 * height * height >= 2 * tiles; --height) {
        if (tiles % height == 0 && tiles / height <= Board::maxSide) {
            return rowsOfWidth(tiles, tiles / height);
        }
    }
    return rowsOfWidth(tiles, std::min(square + 1, Board::maxSide));
}

Board clearableShapeForPairs(int pairs, const Rules& rules, Effort& effort) {
    Board usual = shapeForPairs(pairs);
    usual.rules = rules;
    const auto verdictOn = [&](const Board& shape) {
        Effort quick(effort, Effort::oneSecond / 8);
        return solveBoard(shape, quick).verdict;
    };
    // A shape that is only too large for so quick a search is left to the dealer's longer one.
    const Verdict verdict = verdictOn(usual);
    if (verdict == Verdict::Winnable || (verdict == Verdict::Undecided && pairs > 500)) {
        return usual;
    }
    constexpr int mostGrowth = 24;
    for (int growth = 0; growth < mostGrowth && !effort.isSpent(); ++growth) {
        const int width = std::min(usual.width() + (growth + 1) / 2, Board::maxSide);
        const int height = std::min(usual.height() + growth / 2, Board::maxSide);
        if (auto shape = pairsOneMoveApart(pairs, rules, width, height);
            shape && verdictOn(*shape) == Verdict::Winnable) {
            return *std::move(shape);
        }
    }
    return usual;
}

} // namespace linkleap
