#pragma once

#include "solver/move_generator.h"

namespace linkleap {

/// A Terrain as a generator's ground. The terrain must outlive it.
struct TerrainGround {
    using Place = Point;

    const Terrain* terrain;
    /// A move may stop here even if it is blocked.
    std::optional<Point> end;

    static Point offsetOf(Point step) { return step; }
    bool wraps() const { return terrain->wrap().any(); }
    Point after(Point cell, Point step) const { return terrain->wrapped(cell + step); }
    Footing footingAt(Point cell) const {
        return terrain->isOpen(cell)     ? Footing::Open
               : cell == end             ? Footing::End
               : terrain->contains(cell) ? Footing::Blocked
                                         : Footing::Outside;
    }
};

/// A piece's moves on a terrain, which must be bounded if the piece needs that.
class TerrainMoves : public MoveGenerator<TerrainGround> {
public:
    TerrainMoves(const Piece& piece, const Terrain& terrain, std::optional<Point> end = std::nullopt,
                 Travel travel = Travel::Forward);

    /// The cells one move away: sorted, and each once even if two moves land there.
    std::vector<Point> landingsFrom(Point cell) const;
    bool isOneMove(Point from, Point to) const;

private:
    bool stepsAddUp_;
};

} // namespace linkleap
