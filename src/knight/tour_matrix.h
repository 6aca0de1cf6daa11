#pragma once

#include "knight/scene.h"

namespace linkleap {

/// A tour as people write it, with each square's number on the square. Its steps have not been checked.
struct TourMatrix {
    Point size{};
    /// Any other square is blocked.
    std::vector<Point> path{};
    /// 0 or 1.
    int firstNumber = 1;

    Terrain terrain(Wrap wrap) const;
};

/// The matrix's board, with its tour made as far as the piece can make it. The piece is that of `before`,
/// unless the matrix is plainly not about it and is about a well-known one.
Scene sceneOf(const TourMatrix& matrix, const Scene& before);

/// The scene with as much of the path made by hand as its piece can make. They have the same start.
Scene withTourAlong(Scene scene, const std::vector<Point>& path);

} // namespace linkleap
