#include "design/probe.h"

#include "linkup/rules/traits.h"
#include "solver/moves.h"

namespace linkleap {

// The search stops short of tiles. Each is one move beyond the nearest cell from which a move lands on it.
DistanceField segmentsToEveryCell(const Board& board, Point start) {
    DistanceField field = segmentsFrom(board, start);
    const Terrain terrain = linkTerrain(board);
    const TerrainMoves backward(linkPiece(board.rules), terrain, start, Travel::Backward);
    for (const Point tile : board.tiles()) {
        for (const Point before : backward.landingsFrom(tile)) {
            if (field.reaches(before) && (!field.reaches(tile) || field.at(before) + 1 < field.at(tile))) {
                field.set(tile, field.at(before) + 1);
            }
        }
    }
    return field;
}

} // namespace linkleap
