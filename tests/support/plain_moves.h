#pragma once

#include "solver/piece.h"
#include "solver/terrain.h"

#include <cstdlib>
#include <map>
#include <set>
#include <utility>

// A piece's moves, written from the rules and without the program's move generator.
namespace linkleap::plain {

inline Point onBoard(const Terrain& terrain, Point place) {
    const Rect board = terrain.bounds().value_or(Rect{});
    while (terrain.wrap().x && (place.x < board.min.x || place.x > board.max.x)) {
        place.x += place.x < board.min.x ? board.width() : -board.width();
    }
    while (terrain.wrap().y && (place.y < board.min.y || place.y > board.max.y)) {
        place.y += place.y < board.min.y ? board.height() : -board.height();
    }
    return place;
}

/// Whether a lame leap finds its way open: straight while one side is the longer, and then diagonally.
inline bool hasOpenWay(const Terrain& terrain, Point from, Point step) {
    const Coord across = std::abs(step.x);
    const Coord along = std::abs(step.y);
    for (Coord left = 1; left < std::max(across, along); ++left) {
        const Point way{std::max<Coord>(across - left, 0), std::max<Coord>(along - left, 0)};
        const Point cell =
            onBoard(terrain, from + Point{step.x < 0 ? -way.x : way.x, step.y < 0 ? -way.y : way.y});
        if (cell == from || !terrain.isOpen(cell)) {
            return false;
        }
    }
    return true;
}

/// Every cell from the corner to just before `to` must be open. The piece cannot stay where it is.
inline bool makesBend(const Move& move, const Terrain& terrain, Point from, Point to) {
    std::set<Point> passed;
    for (Point cell = onBoard(terrain, from + move.corner);
         from != to && terrain.isOpen(cell) && passed.insert(cell).second;) {
        if ((passed.size() > 1 && !move.slides) || (move.range > 0 && passed.size() > move.range)) {
            return false;
        }
        cell = onBoard(terrain, cell + move.step);
        if (cell == to) {
            return true;
        }
    }
    return false;
}

inline bool makes(const Move& move, const Terrain& terrain, Point from, Point to) {
    if (move.corner != Point{}) {
        return makesBend(move, terrain, from, to);
    }
    const int hurdles = move.hop == Hop::None ? 0 : 1;
    int blockedPassed = 0;
    bool lastWasBlocked = false;
    for (Coord times = 1; blockedPassed <= hurdles; ++times) {
        const Point cell = onBoard(terrain, from + move.step * times);
        if (cell == from || (times > 1 && !move.slides) || (move.range > 0 && times > move.range) ||
            (terrain.bounds() && !terrain.bounds()->contains(cell))) {
            return false;
        }
        if (cell == to) {
            return blockedPassed == hurdles && (move.hop != Hop::Grasshopper || lastWasBlocked) &&
                   (!move.lame || hasOpenWay(terrain, from, move.step));
        }
        lastWasBlocked = !terrain.isOpen(cell);
        blockedPassed += lastWasBlocked ? 1 : 0;
    }
    return false;
}

/// Whether some move goes from one cell to the other. What is on the two ends does not matter.
inline bool isOneMove(const Piece& piece, const Terrain& terrain, Point from, Point to) {
    return std::ranges::any_of(piece.moves, [&](const Move& move) { return makes(move, terrain, from, to); });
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

struct Arrival {
    std::int64_t moves;
    std::int64_t routes;
};

/// Each cell within `depth` moves on an endless plane, for a piece that goes at most 3 cells a move.
inline std::map<Point, Arrival> spread(const Piece& piece, const Terrain& terrain, Point from,
                                       std::int64_t depth) {
    std::map<Point, Arrival> found{{from, {0, 1}}};
    std::vector<Point> queue{from};
    for (std::size_t next = 0; next < queue.size() && found[queue[next]].moves < depth; ++next) {
        const Point here = queue[next];
        const Arrival before = found[here];
        for (const Point cell : Rect{here, here}.grown(3)) {
            if (isOneMove(piece, terrain, here, cell) && terrain.isOpen(cell)) {
                const auto [there, isNew] = found.try_emplace(cell, Arrival{before.moves + 1, 0});
                there->second.routes += there->second.moves > before.moves ? before.routes : 0;
                if (isNew) {
                    queue.push_back(cell);
                }
            }
        }
    }
    return found;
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
