#include "solver/moves.h"

#include <cassert>

namespace linkleap {

TerrainMoves::TerrainMoves(const Piece& piece, const Terrain& terrain, std::optional<Point> end,
                           Travel travel)
    : MoveGenerator(piece, {&terrain, end}, travel), stepsAddUp_(stepsAddUp(terrain)) {
    assert(terrain.bounds() || !piece.needsBounds());
}

std::vector<Point> TerrainMoves::landingsFrom(Point cell) const {
    std::vector<Point> landings;
    landings.reserve(moves().size());
    for (const GroundMove& move : moves()) {
        follow(cell, move, [&](Point landing) {
            landings.push_back(landing);
            return true;
        });
    }
    std::ranges::sort(landings);
    landings.erase(std::unique(landings.begin(), landings.end()), landings.end());
    return landings;
}

bool TerrainMoves::isOneMove(Point from, Point to) const {
    return std::ranges::any_of(moves(), [&](const GroundMove& move) {
        if (stepsAddUp_ && timesAlong(to - from - move.corner, move.offset).value_or(0) <= 0) {
            return false; // it points elsewhere, and a slide may be thousands of cells long
        }
        bool arrived = false;
        follow(from, move, [&](Point landing) {
            arrived = landing == to;
            return !arrived;
        });
        return arrived;
    });
}

} // namespace linkleap
