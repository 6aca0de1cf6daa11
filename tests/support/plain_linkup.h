#pragma once

#include "formats/own/board_file.h"
#include "solver/random.h"
#include "support/plain_moves.h"

#include <set>
#include <utility>

// The link-up rules written plainly, sharing no logic with the program, to hold its fast ones to.
namespace linkleap::plain {

/// Rows are separated by "/", and cells by spaces.
inline Board boardOf(const char* rows, const Rules& rules = {}) {
    Board board = readBoard("linkleap board 1\n\n" + QByteArray(rows).replace('/', '\n')).board;
    board.rules = rules;
    return board;
}

/// The fewest segments from one cell to another, or zero if there is no link of at most `most`.
inline int segments(const Board& board, Pair pair, int most = Rules::anySegments) {
    const Rect area = board.bounds().grown(board.rules.border == Border::Open ? 1 : 0);
    std::vector<bool> seen(area.area());
    std::vector<Point> layer{pair.first};
    for (int used = 1; !layer.empty() && used <= most; ++used) {
        for (const Point corner : std::exchange(layer, {})) {
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                Point cell = corner + step;
                for (; cell != pair.second && area.contains(cell) && board.at(cell).isEmpty(); cell += step) {
                    if (!seen[area.indexOf(cell)]) {
                        seen[area.indexOf(cell)] = true;
                        layer.push_back(cell);
                    }
                }
                if (cell == pair.second) {
                    return used;
                }
            }
        }
    }
    return 0;
}

/// The fewest moves of the board's piece from the first cell to the second, or zero if it takes over `most`.
inline int pieceMoves(const Board& board, Pair pair, int most = Rules::anySegments) {
    // The piece is written with y growing upward, so the board is turned over.
    const auto turned = [&](Point cell) { return Point{cell.x, board.height() + 1 - cell.y}; };
    Terrain terrain(board.bounds().grown(board.rules.border == Border::Open ? 1 : 0));
    for (const Point cell : board.bounds()) {
        if (!board.at(cell).isEmpty()) {
            terrain.block(turned(cell));
        }
    }
    const Piece& piece = board.rules.link.piece();
    std::set<Point> unseen = openCells(terrain);
    std::vector<Point> layer{turned(pair.first)};
    for (int used = 1; !layer.empty() && used <= most; ++used) {
        for (const Point from : std::exchange(layer, {})) {
            if (isOneMove(piece, terrain, from, turned(pair.second))) {
                return used;
            }
            std::erase_if(unseen, [&](Point cell) {
                const bool lands = used < most && isOneMove(piece, terrain, from, cell);
                layer.insert(layer.end(), lands ? 1 : 0, cell);
                return lands;
            });
        }
    }
    return 0;
}

inline bool links(const Board& board, Pair pair) {
    const int most = board.rules.segments;
    return board.rules.link.isRook()
               ? segments(board, pair, most) > 0
               : pieceMoves(board, pair, most) > 0 || pieceMoves(board, {pair.second, pair.first}, most) > 0;
}

/// By the labels and the `pair` lines. It knows no `match` line.
inline bool areTwins(const Board& board, Cell first, Cell second) {
    if (!first.hasFace() || !second.hasFace()) {
        return false;
    }
    const std::string& a = board.label(first.look());
    const std::string& b = board.label(second.look());
    bool isListed = false;
    for (const auto& [left, right] : board.pairs()) {
        if ((left == a && right == b) || (left == b && right == a)) {
            return true;
        }
        isListed = isListed || left == a || right == a;
    }
    return a == b && !isListed;
}

inline bool isFree(const Board& board, Point cell) {
    for (const Look key : board.marksAt(cell).keys) {
        for (const Point other : board.tiles()) {
            if (board.at(other).look() == key) {
                return false;
            }
        }
    }
    return !board.marksAt(cell).isIced;
}

/// A `?` matches any tile.
inline std::vector<Pair> removablePairs(const Board& board) {
    std::vector<Pair> pairs;
    const std::vector<Point> tiles = board.tiles();
    for (auto a = tiles.begin(); a != tiles.end(); ++a) {
        for (auto b = a + 1; b != tiles.end(); ++b) {
            const bool twins = areTwins(board, board.at(*a), board.at(*b)) || board.at(*a).isUndealt() ||
                               board.at(*b).isUndealt();
            if (twins && isFree(board, *a) && isFree(board, *b) && links(board, {*a, *b})) {
                pairs.push_back({*a, *b});
            }
        }
    }
    return pairs;
}

/// The way that a tile in this cell is pulled.
inline Point pull(const Board& board, Point cell) {
    const Coord inwardX = cell.x <= board.width() / 2 ? 1 : -1;
    const Coord inwardY = cell.y <= board.height() / 2 ? 1 : -1;
    switch (board.rules.gravity) {
    case Gravity::None:
        break;
    case Gravity::Down:
        return {0, 1};
    case Gravity::Up:
        return {0, -1};
    case Gravity::Left:
        return {-1, 0};
    case Gravity::Right:
        return {1, 0};
    case Gravity::InX:
        return {inwardX, 0};
    case Gravity::OutX:
        return {-inwardX, 0};
    case Gravity::InY:
        return {0, inwardY};
    case Gravity::OutY:
        return {0, -inwardY};
    case Gravity::ShearX:
        return {-inwardY, 0};
    case Gravity::ShearY:
        return {0, inwardX};
    }
    return {};
}

/// Lets the tiles in line with `cell` fall one cell at a time, as far as a wall, the edge or another pull.
inline void settle(Board& board, Point cell) {
    const Point down = pull(board, cell);
    const auto isInRun = [&](Point other) {
        return board.bounds().contains(other) && !board.at(other).isWall() && pull(board, other) == down;
    };
    Point top = cell;
    while (isInRun(top - down)) {
        top = top - down;
    }
    for (bool fell = true; std::exchange(fell, false);) {
        for (Point at = top; isInRun(at + down); at += down) {
            if (board.at(at).isTile() && board.at(at + down).isEmpty()) {
                board.set(at + down, board.at(at));
                board.setMarks(at + down, board.marksAt(at));
                board.set(at, {});
                fell = true;
            }
        }
    }
}

inline Board without(Board board, Pair pair) {
    board.set(pair.first, {});
    board.set(pair.second, {});
    for (const Point cell : board.mayHaveMarks() ? board.tiles() : std::vector<Point>()) {
        if (taxicabLength(cell - pair.first) == 1 || taxicabLength(cell - pair.second) == 1) {
            board.setMarks(cell, {false, board.marksAt(cell).isHidden, board.marksAt(cell).keys});
        }
    }
    if (board.rules.gravity != Gravity::None) {
        settle(board, pair.first);
        settle(board, pair.second);
    }
    return board;
}

/// By trying everything.
inline bool isWinnable(const Board& board, std::set<std::vector<Look>>& tried) {
    std::vector<Look> cells;
    for (const Point cell : board.bounds()) {
        cells.push_back(board.at(cell).look());
        cells.push_back(static_cast<Look>(board.marksAt(cell).keys.size()));
        cells.insert(cells.end(), board.marksAt(cell).keys.begin(), board.marksAt(cell).keys.end());
    }
    return board.tileCount() == 0 ||
           (tried.insert(cells).second && std::ranges::any_of(plain::removablePairs(board), [&](Pair pair) {
                return isWinnable(without(board, pair), tried);
            }));
}

inline bool isWinnable(const Board& board) {
    std::set<std::vector<Look>> tried;
    return isWinnable(board, tried);
}

inline bool clears(Board board, const std::vector<Pair>& moves) {
    for (const Pair pair : moves) {
        if (pair.first == pair.second || !areTwins(board, board.at(pair.first), board.at(pair.second)) ||
            !isFree(board, pair.first) || !isFree(board, pair.second) || !links(board, pair)) {
            return false;
        }
        board = without(std::move(board), pair);
    }
    return board.tileCount() == 0;
}

/// Where tiles stay put: counts every set of pairs that clears the board in some order.
inline int pairingsOf(const Board& board, std::set<Pair> played, std::set<std::set<Pair>>& seen) {
    if (!seen.insert(played).second) {
        return 0;
    }
    int wins = board.tileCount() == 0 ? 1 : 0;
    for (const Pair pair : plain::removablePairs(board)) {
        played.insert(pair);
        wins += pairingsOf(without(board, pair), played, seen);
        played.erase(pair);
    }
    return wins;
}

inline double chanceOfRandomWin(const Board& board) {
    const std::vector<Pair> pairs = plain::removablePairs(board);
    double chance = board.tileCount() == 0 ? 1 : 0;
    for (const Pair pair : pairs) {
        chance += chanceOfRandomWin(without(board, pair)) / static_cast<double>(pairs.size());
    }
    return chance;
}

inline Rules randomRules(Random& random) {
    return {random.pick(std::array{1, 2, 3, 3, 3, 4, 5, Rules::anySegments}),
            random.below(3) == 0 ? Border::Closed : Border::Open,
            random.below(3) == 0 ? Gravity::None : random.pick(allGravities)};
}

/// `copies` tiles to a face, in random cells, with the walls and holes among them.
inline Board randomBoard(Random& random, int width, int height, int copies, int walls = 0, int holes = 0) {
    Board board(width, height);
    std::vector<Cell> cells(walls, Cell::wall());
    const int tiles = (width * height - walls - holes) / 2 * 2;
    for (int tile = 0; tile < tiles; ++tile) {
        cells.push_back(Cell::tile(board.lookFor(std::to_string(tile / copies + 1))));
    }
    cells.resize(board.bounds().area());
    random.shuffle(cells);
    for (const Point cell : board.bounds()) {
        board.set(cell, cells[board.bounds().indexOf(cell)]);
    }
    return board;
}

/// Ices a few tiles if none fall, and locks a few under one or two keys.
inline Board withIceAndLocks(Board board, Random& random) {
    const std::vector<Point> cells = board.tiles();
    for (int left = board.rules.gravity == Gravity::None ? random.below(5) : 0; left > 0; --left) {
        board.setMarks(random.pick(cells), {.isIced = true});
    }
    for (int keys = 1 + random.below(2); keys > 0; --keys) {
        const Cell key = board.at(random.pick(cells));
        for (int left = random.below(3); left > 0; --left) {
            const Point cell = random.pick(cells);
            Marks marks = board.marksAt(cell);
            marks.keys.insert(marks.keys.end(), board.at(cell) != key || random.below(8) == 0 ? 1 : 0,
                              key.look());
            board.setMarks(cell, marks);
        }
    }
    return board;
}

/// Lists random pairs among a few labels, and gives most of the board's tiles those. Mostly they are laid as
/// listed, so that where they stand decides the game.
inline Board withListedPairs(Board board, Random& random) {
    const int labels = 2 + random.below(5);
    const auto anyLabel = [&] { return std::string(1, static_cast<char>('a' + random.below(labels))); };
    std::vector<ListedPair> pairs(1 + random.below(6));
    std::ranges::generate(pairs, [&] { return ListedPair{anyLabel(), anyLabel()}; });
    board.setMatches({}, pairs);
    std::vector<Point> cells = board.tiles();
    random.shuffle(cells);
    for (std::size_t next = 0; next + 1 < cells.size(); next += 2) {
        const int kind = random.below(12);
        const ListedPair pair = kind == 0   ? ListedPair{anyLabel(), anyLabel()}
                                : kind == 1 ? ListedPair{"plain", "plain"}
                                            : random.pick(pairs);
        board.set(cells[next], Cell::tile(board.lookFor(pair[0])));
        board.set(cells[next + 1], Cell::tile(board.lookFor(pair[1])));
    }
    return board;
}

} // namespace linkleap::plain
