#pragma once

#include "linkup/rules/board.h"

#include <span>

// The cells that each drawing tool covers.
namespace linkleap {

/// One cell to a step, from end to end.
std::vector<Point> lineCells(Point from, Point to);

/// The whole rectangle, or only its edge.
std::vector<Point> rectangleCells(Rect rectangle, bool filled);

/// The cells like the one at `seed` that join it side to side.
std::vector<Point> floodCells(const Board& board, Point seed);

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, FourWays, HalfTurn };

/// The cells that are within `bounds`, each with its mirror images. Some may be listed twice.
std::vector<Point> withImages(std::span<const Point> cells, Rect bounds, Symmetry symmetry);

} // namespace linkleap
