#include "linkup/solve/rooms.h"

#include "linkup/rules/gravity.h"
#include "linkup/rules/traits.h"
#include "solver/moves.h"

#include <utility>

namespace linkleap {
namespace {

Terrain terrainOfWalls(const Board& board) {
    Terrain terrain(board.linkArea());
    for (const Point cell : board.bounds()) {
        if (board.at(cell).isWall()) {
            terrain.block(cell);
        }
    }
    return terrain;
}

} // namespace

// A room is a connected part of the graph whose edges are the piece's moves, either way, and tiles' falls.
Rooms findRooms(const Board& board) {
    const Rect bounds = board.bounds();
    const Rect area = board.linkArea();
    const Terrain terrain = terrainOfWalls(board);
    std::vector<TerrainMoves> ways{{linkPiece(board.rules), terrain}};
    if (!linksRunBothWays(board.rules)) {
        ways.emplace_back(linkPiece(board.rules), terrain, std::nullopt, Travel::Backward);
    }
    // A tile falls to a cell beside it, which is already in its room if the rook links.
    const bool fallsJoinRooms = !tilesStayPut(board.rules) && !linksByRook(board.rules);
    Rooms rooms{std::vector<int>(bounds.area(), -1)};
    std::vector<char> seen(area.area());
    std::vector<Point> open;
    const auto enter = [&](Point cell) {
        if (std::exchange(seen[area.indexOf(cell)], 1) == 0 && !board.at(cell).isWall()) {
            open.push_back(cell);
        }
    };
    const auto leave = [&](Point cell) {
        for (const TerrainMoves& way : ways) {
            for (const auto& move : way.moves()) {
                way.follow(cell, move, [&](Point landing) {
                    enter(landing);
                    return move.move.bends(); // the rest of a straight slide is entered from that landing
                });
            }
        }
        if (fallsJoinRooms && bounds.contains(cell)) {
            const Point pull = pullDirection(board, cell);
            for (const Point beside : {cell + pull, cell - pull}) {
                if (bounds.contains(beside) && pullDirection(board, beside) == pull) {
                    enter(beside);
                }
            }
        }
    };
    for (const Point seed : bounds) {
        enter(seed);
        rooms.count += open.empty() ? 0 : 1;
        while (!open.empty()) {
            const Point cell = open.back();
            open.pop_back();
            if (bounds.contains(cell)) {
                rooms.ofCell[bounds.indexOf(cell)] = rooms.count - 1;
            }
            leave(cell);
        }
    }
    return rooms;
}

Board withoutTiles(Board board) {
    for (const Point cell : board.tiles()) {
        board.set(cell, {});
    }
    return board;
}

} // namespace linkleap
