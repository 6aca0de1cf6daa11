#include "stress/link_cases.h"

namespace linkleap {
namespace {

JudgeBoard emptyJudgeBoard(Point size) {
    return {Terrain(Rect{{1, 1}, size}.grown(1)), {}};
}

JudgeBoard anyJudgeBoard(Coord size, Random& chance) {
    const auto side = [&](Coord least) { return chance.below(2) == 0 ? size : chance.between(least, size); };
    JudgeBoard board = emptyJudgeBoard({side(2), side(1)});
    const Rect cells = board.bounds();
    const auto anyCell = [&] { return cells.pointAt(chance.below(cells.area())); };
    const Coord percent = chance.between(5, 75);
    std::vector<Point> tiles;
    const auto addTile = [&](Point cell) {
        if (board.terrain.isOpen(cell)) {
            board.terrain.block(cell);
            tiles.push_back(cell);
        }
    };
    for (const Point cell : cells) {
        if (chance.below(100) < percent) {
            addTile(cell);
        }
    }
    while (tiles.size() < 2) {
        addTile(anyCell());
    }
    for (auto left = std::min<std::size_t>(tiles.size(), 10); left > 0;) {
        if (const Pair pair{chance.pick(tiles), chance.pick(tiles)}; pair.first != pair.second) {
            board.pairs.push_back(pair);
            --left;
        }
    }
    return board;
}

bool holdsAnEnd(const JudgeBoard& board, Rect cells) {
    return std::ranges::any_of(board.pairs, [&](const Pair& pair) {
        return cells.contains(pair.first) || cells.contains(pair.second);
    });
}

/// The board without the tiles of `cleared`. The cells past those move back by `shift`, and the board shrinks
/// as much.
JudgeBoard withoutTiles(const JudgeBoard& board, Rect cleared, Point shift) {
    const auto moved = [&](Point cell) { return dot(cell - cleared.max, shift) > 0 ? cell - shift : cell; };
    JudgeBoard smaller = emptyJudgeBoard(board.bounds().max - shift);
    for (const Point cell : board.bounds()) {
        if (!board.terrain.isOpen(cell) && !cleared.contains(cell)) {
            smaller.terrain.block(moved(cell));
        }
    }
    for (const Pair& pair : board.pairs) {
        smaller.pairs.push_back({moved(pair.first), moved(pair.second)});
    }
    return smaller;
}

} // namespace

std::vector<JudgeBoard> LinkCases::random(Coord size, Random& chance) {
    std::vector<JudgeBoard> boards(size <= 8 ? 20 : size <= 15 ? 4 : 1);
    std::ranges::generate(boards, [&] { return anyJudgeBoard(size, chance); });
    return boards;
}

std::vector<JudgeBoard> LinkCases::smallerThan(const JudgeBoard& board) {
    std::vector<JudgeBoard> smaller;
    // One pair alone, or else one pair fewer: a program may fail only on what an earlier pair left behind.
    for (std::size_t pair = 0; pair < board.pairs.size() && board.pairs.size() > 1; ++pair) {
        smaller.push_back({board.terrain, {board.pairs[pair]}});
    }
    for (std::ptrdiff_t pair = 0; pair < std::ssize(board.pairs) && board.pairs.size() > 2; ++pair) {
        std::vector<Pair>& pairs = smaller.emplace_back(board).pairs;
        pairs.erase(pairs.begin() + pair);
    }
    const Point size = board.bounds().max;
    const auto offer = [&](Rect cleared, Point shift) {
        if (!holdsAnEnd(board, cleared)) {
            smaller.push_back(withoutTiles(board, cleared, shift));
        }
    };
    for (const Coord lines : {16, 4, 1}) {
        for (Coord last = lines; last <= size.x; last += lines) {
            offer({{last - lines + 1, 1}, {last, size.y}}, {lines, 0});
        }
        for (Coord last = lines; last <= size.y; last += lines) {
            offer({{1, last - lines + 1}, {size.x, last}}, {0, lines});
        }
    }
    // Listing every tile of a large board would cost more than trying it does.
    constexpr std::size_t mostCells = 900;
    for (const Point cell : board.bounds()) {
        if (!board.terrain.isOpen(cell) && board.bounds().area() <= mostCells) {
            offer({cell, cell}, {});
        }
    }
    return smaller;
}

} // namespace linkleap
