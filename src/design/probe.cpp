#include "design/probe.h"

#include "linkup/rules/traits.h"

namespace linkleap {

DistanceField segmentsToEveryCell(const Board& board, Point start, int most) {
    DistanceField field = segmentsFrom(board, start, Travel::Forward, most);
    if (linksRunBothWays(board.rules)) {
        return field;
    }
    const DistanceField back = segmentsFrom(board, start, Travel::Backward, most);
    for (const Point tile : board.tiles()) {
        if (back.reaches(tile) && (!field.reaches(tile) || back.at(tile) < field.at(tile))) {
            field.set(tile, back.at(tile));
        }
    }
    return field;
}

} // namespace linkleap
