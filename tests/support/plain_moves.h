#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <map>
#include <set>
#include <utility>

// A piece's moves on a bounded board, written from the rules and without the program's move generator.
namespace linkleap::plain {

/// Whether `to` is a whole number of some move's steps away, with only open cells on the way. What is on the
/// two ends does not matter.
inline bool isOneMove(const Piece& piece, const Terrain& terrain, Point from, Point to) {
    for (const Move& move : piece.moves) {
        for (Coord times = 1; move.step != Point{}; ++times) {
            if (from + move.step * times == to) {
                return true;
            }
            if (!move.slides || !terrain.isOpen(from + move.step * times)) {
                break;
            }
        }
    }
    return false;
}

/// The fewest moves to each cell that can be reached by landing only on `allowed` cells.
inline std::map<Point, std::int64_t> distances(const Piece& piece, const Terrain& terrain, Point from,
                                               std::set<Point> allowed) {
    std::map<Point, std::int64_t> moves{{from, 0}};
    allowed.erase(from);
    std::vector<Point> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point here = queue[next];
        std::erase_if(allowed, [&](Point cell) {
            if (!isOneMove(piece, terrain, here, cell)) {
                return false;
            }
            moves[cell] = moves[here] + 1;
            queue.push_back(cell);
            return true;
        });
    }
    return moves;
}

/// How many shortest routes end on `to`, given the `distances` from their start.
inline std::int64_t routeCount(const Piece& piece, const Terrain& terrain,
                               const std::map<Point, std::int64_t>& distances, Point to) {
    std::map<Point, std::int64_t> layer{{to, 1}};
    for (std::int64_t left = distances.at(to) - 1; left >= 0; --left) {
        for (const auto& [cell, routes] : std::exchange(layer, {})) {
            for (const auto& [before, moves] : distances) {
                if (moves == left && isOneMove(piece, terrain, before, cell)) {
                    layer[before] += routes;
                }
            }
        }
    }
    return layer.begin()->second;
}

inline std::set<Point> openCells(const Terrain& terrain) {
    std::set<Point> cells;
    for (const Point cell : *terrain.bounds()) {
        if (terrain.isOpen(cell)) {
            cells.insert(cell);
        }
    }
    return cells;
}

} // namespace linkleap::plain
