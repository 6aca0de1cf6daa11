#pragma once

#include "knight/scene.h"
#include "solver/move_trace.h"

#include <map>

namespace linkleap {

/// What the moves of a scene's piece pass, and what shuts them. It keeps its answers, since every frame asks
/// the same again.
class MoveTracer {
public:
    explicit MoveTracer(const Scene& scene);

    /// Open if any move between the squares is. Nothing if none points there.
    const std::optional<MoveTrace>& between(Point from, Point to);
    /// The lame and bent moves that a leg shuts, and each hop as far as its first landing.
    const std::vector<MoveTrace>& legsAndHurdlesFrom(Point square);

    /// The square that a place past a joined edge stands for.
    Point wrapped(Point place) const { return terrain_.wrapped(place); }

private:
    Piece piece_;
    Terrain terrain_;
    std::map<std::pair<Point, Point>, std::optional<MoveTrace>> traces_;
    std::optional<Point> origin_;
    std::vector<MoveTrace> fromOrigin_;
};

} // namespace linkleap
